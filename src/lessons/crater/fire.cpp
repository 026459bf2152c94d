// One shot, from start to finish: first the cells, then the elements that own them.
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

#include <algorithm>

namespace pixelaula::crater {
namespace {

QRect boundsOf(const Cells& cells)
{
    QPoint low = cells.front();
    QPoint high = low;
    for (const QPoint cell : cells) {
        low = {std::min(low.x(), cell.x()), std::min(low.y(), cell.y())};
        high = {std::max(high.x(), cell.x()), std::max(high.y(), cell.y())};
    }
    return {low, high};
}

} // namespace

void fire(Crater& world, const Shot& shot, Trace& trace)
{
    const Weapon& weapon = shot.weapon;
    const bool isBullet = weapon.kind == WeaponKind::Bullet;
    world.shot = shot;
    world.shot->tick = world.tick;
    world.effects.spark(shot.impact, isBullet ? 3 : 16, world.tick, shot.random.fork("sparks"));
    trace.announce(steps::fire, shot.impact, weapon.radius, weapon.damage,
                   static_cast<int>(weapon.kind));

    Cells carved;
    carved.reserve(static_cast<size_t>(10 * weapon.radius * weapon.radius));
    carve(world, shot.impact, weapon.radius, weapon.irr, carved, trace);
    if (isBullet) {
        tunnel(world, carved, trace);
    }
    if (!carved.empty()) {
        // Repaint wherever cells went: a tunnel ends far from the impact.
        const QRect changed = boundsOf(carved);
        scorch(world, carved, changed, trace);
        castShadow(world, changed, trace);
    }

    // An element takes the damage once, however many cells it lost.
    std::vector<Blow> blows;
    blows.reserve(world.page.elements.size());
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

} // namespace pixelaula::crater
