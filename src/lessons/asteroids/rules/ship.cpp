// Phase 1: the keys turn the ship and change its speed, and then it moves.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

void flyShip(Space& world, Trace& trace)
{
    const Rules& rules = world.settings.rules;
    Circle& ship = world.ship;
    const double theta0 = ship.rotation;
    const double omega = world.settings.turnRate;
    const int kR = world.held.right ? 1 : 0;
    const int kL = world.held.left ? 1 : 0;

    const double v0 = ship.speed;
    const double a = world.settings.thrust;
    const double vmax = world.settings.maxSpeed;
    const int kU = world.held.up ? 1 : 0;
    const int kD = world.held.down ? 1 : 0;

    // Only a rule of your own uses these two.
    const double t = world.seconds();
    const double phi = bearingOf(world, trace);

    ship.setCourse(rules.turned(theta0, omega, kR, kL, v0, phi, t),
                   rules.speedAfter(v0, a, vmax, kU, kD, t));
    trace.report(steps::ship, "position", ship.position, "r", ship.radius,
                 "θ_0", theta0, "ω", omega, "k_R", kR, "k_L", kL, "θ′_0",
                 ship.rotation, "v_0", v0, "a", a, "v_max", vmax, "k_U", kU,
                 "k_D", kD, "v′_0", ship.speed, "φ", phi, "t", t);
    const Senses senses = sensesOf(world, ship, trace);
    moveCircle(rules, ship, senses, 0, trace);
}

/// atan2 turns an offset back into an angle.
void aimShip(Circle& ship, QPointF target, Trace& trace)
{
    const double dx = target.x() - ship.position.x();
    const double dy = target.y() - ship.position.y();
    const double angle = roundHalfUp(toDegrees(atan2(dy, dx)));
    ship.rotation = withinOneTurn(angle + quarterTurn);
    trace.report(steps::aim, "position", ship.position, "dx", dx, "dy", dy,
                 "angle", angle, "quarterTurn", quarterTurn, "θ",
                 ship.rotation);
}

} // namespace pixelaula::asteroids
