// Phases 2 and 3: a shot is born at the ship, and flies until its timer runs out.
#include "lessons/asteroids/rules.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids {

double launchSpeed(double shipSpeed, double shotSpeed)
{
    // The ship's speed is added, or a fast ship could overtake its own shots.
    return shipSpeed + shotSpeed;
}

double shotReach(double shipSpeed, double shotSpeed, double shotLife)
{
    return launchSpeed(shipSpeed, shotSpeed) * shotLife;
}

void fireShot(Space& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const Circle& ship = world.ship;
    if (!world.firePressed) {
        trace.report(steps::noFire, ship.position, ship.radius);
        return;
    }
    Circle shot(ship.position, settings.shotRadius, ship.rotation);
    shot.speed = launchSpeed(ship.speed, settings.shotSpeed);
    shot.timer = settings.shotLife;
    world.shots.push_back(shot);
    trace.report(steps::fire, shot.position, shot.rotation, ship.speed, settings.shotSpeed,
                 shot.timer);
}

void moveShots(std::vector<Circle>& shots, Trace& trace)
{
    trace.report(steps::shots, shots.size());
    for (size_t j = 0; j < shots.size(); ++j) {
        Circle& shot = shots[j];
        shot.timer -= 1;
        trace.report(shot.timer < 0 ? steps::expired : steps::aged, j, shot.position, shot.radius,
                     shot.timer);
        if (shot.timer >= 0) {
            moveCircle(shot, j, trace);
        }
    }
    std::erase_if(shots, [](const Circle& shot) { return shot.timer < 0; });
}

} // namespace pixelaula::asteroids
