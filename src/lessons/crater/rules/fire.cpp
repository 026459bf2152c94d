// One shot: first the cells, then the elements that own them.
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void fire(Crater& world, const Shot& shot, Trace& trace)
{
    const Weapon& weapon = shot.weapon;
    world.land(shot);
    trace.announce(steps::fire, "impact", shot.impact, "r", weapon.radius, "D",
                   weapon.damage, "weapon", weaponName(weapon.kind));

    world.makeHole(shot.impact, weapon.radius, weapon.irr, trace);
    if (weapon.kind == WeaponKind::Bullet) {
        tunnel(world, trace);
    }
    // Repaint wherever cells went: a tunnel ends far from the impact.
    const QRect changed = boundsOf(world.shot->carved);
    if (!changed.isEmpty()) {
        scorch(world, changed, trace);
        castShadow(world, changed, trace);
    }

    // An element takes the damage once, however many cells it lost.
    std::vector<Blow> blows;
    for (int n = 0; n < std::ssize(world.page.elements); ++n) {
        if (world.shot->hit[n]) {
            blows.push_back({n, weapon.damage});
        }
    }
    if (weapon.splash > 0) {
        splash(world, blows, trace);
    }
    for (const Blow& blow : blows) {
        takeDamage(world, blow, trace);
    }
}

void fireByItself(Crater& world, Trace& trace)
{
    const int shotTicks = roundHalfUp(secondsBetweenShots * ticksPerSecond);
    const int pageTicks = roundHalfUp(secondsBetweenPages * ticksPerSecond);
    world.autoTicks += 1;
    if (world.autoTicks == pageTicks) {
        world.start();
        trace.announce(steps::newPage, "t", secondsBetweenPages);
    } else if (world.autoTicks % shotTicks == 0) {
        fire(world, world.randomShot(), trace);
    }
}

} // namespace pixelaula::crater
