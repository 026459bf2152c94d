// Phase 1: the keys turn the ship and change its speed, and then it moves.
#include "lessons/asteroids/heading.h"
#include "lessons/asteroids/rules.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids {

double turnFor(bool right, bool left, double turnRate)
{
    return (right ? turnRate : 0) - (left ? turnRate : 0);
}

double speedAfter(double speed, const HeldKeys& held, double thrust, double maxSpeed)
{
    if (held.up && speed < maxSpeed) {
        speed += thrust;
    }
    if (held.down && speed > -maxSpeed) {
        speed -= thrust;
    }
    // There is no friction: with no key held, the speed stays as it is.
    return speed;
}

void flyShip(Space& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const HeldKeys& held = world.held;
    Circle& ship = world.ship;

    ship.speed = speedAfter(ship.speed, held, settings.thrust, settings.maxSpeed);
    ship.turnTo(ship.rotation + turnFor(held.right, held.left, settings.turnRate));
    trace.report(steps::ship, ship.position, ship.radius, ship.rotation, ship.speed, held.right,
                 held.left, settings.turnRate);

    moveCircle(ship, 0, trace);
}

void aimShip(Circle& ship, QPointF target, Trace& trace)
{
    // atan2 turns an offset back into an angle.
    ship.turnTo(rotationOf(target - ship.position));
    trace.report(steps::aim, ship.position, target - ship.position, ship.rotation);
}

} // namespace pixelaula::asteroids
