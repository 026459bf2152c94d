// Phases 2 and 3: a shot is born at the ship, and flies until its timer runs
// out.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

void fireShot(Space& world, Trace& trace)
{
    const Circle& ship = world.ship;
    if (!world.firePressed) {
        trace.report(steps::noFire, "position", ship.position, "r", ship.radius,
                     "firePressed", world.firePressed);
        return;
    }
    const double theta = ship.rotation;
    const double v0 = ship.speed;
    const double vs = world.settings.shotSpeed;
    const int T = world.settings.shotLife;
    world.shots.push_back({.kind = Kind::Shot,
                           .position = ship.position,
                           .radius = world.settings.shotRadius,
                           .rotation = theta,
                           .speed = launchSpeed(v0, vs),
                           .timer = T});
    trace.report(steps::fire, "position", ship.position, "θ", theta, "v_0", v0,
                 "v_s", vs, "v", world.shots.back().speed, "T", T);
}

void moveShots(Space& world, Trace& trace)
{
    std::vector<Circle>& shots = world.shots;
    const size_t count = shots.size();
    trace.report(steps::shots, "count", count);
    for (size_t j = 0; j < count; ++j) {
        Circle& shot = shots[j];
        shot.timer -= 1;
        if (shot.timer >= 0) {
            trace.report(steps::aged, "j", j, "position", shot.position, "r",
                         shot.radius, "timer", shot.timer);
            const Senses senses = sensesOf(world, shot, trace);
            moveCircle(world.settings.rules, shot, senses, j, trace);
        } else {
            trace.report(steps::expired, "j", j, "position", shot.position, "r",
                         shot.radius, "timer", shot.timer);
        }
    }
    std::erase_if(shots, [](const Circle& shot) { return shot.timer < 0; });
}

} // namespace pixelaula::asteroids
