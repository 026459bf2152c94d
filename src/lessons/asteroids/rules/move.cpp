// The ship, the shots and the asteroids all move by the same rule.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

/// What comes after v is there for a rule of your own.
Pair<double> nextPlace(const Rules& rules, const Circle& circle,
                       const Senses& senses)
{
    const double x = circle.position.x();
    const double y = circle.position.y();
    const double theta = circle.rotation;
    const double v = circle.speed;
    return rules.oneMove(x, y, theta, v, senses.t, senses.age, circle.radius,
                         senses.isShip, senses.isShot, senses.isRock,
                         senses.lastMove.x(), senses.lastMove.y(),
                         senses.way.x(), senses.way.y());
}

void moveCircle(const Rules& rules, Circle& circle, const Senses& senses,
                size_t number, Trace& trace)
{
    const double x = circle.position.x();
    const double y = circle.position.y();
    const Pair next = nextPlace(rules, circle, senses);
    circle.rememberMove(next);
    circle.position = wrap(next);
    trace.report(steps::forMove(next, circle.position), "number", number, "x",
                 x, "y", y, "θ", circle.rotation, "v", circle.speed, "r",
                 circle.radius, "position", circle.position, "t", senses.t,
                 "age", senses.age, "ship", int{senses.isShip}, "shot",
                 int{senses.isShot}, "rock", int{senses.isRock}, "v_x",
                 senses.lastMove.x(), "v_y", senses.lastMove.y(), "w_x",
                 senses.way.x(), "w_y", senses.way.y());
}

} // namespace pixelaula::asteroids
