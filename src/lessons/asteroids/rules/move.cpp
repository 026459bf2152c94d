// The ship, the shots and the asteroids all move by the same rule.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

void moveCircle(Circle& circle, size_t number, Trace& trace)
{
    const double x = circle.position.x();
    const double y = circle.position.y();
    const double theta = circle.rotation;
    const double v = circle.speed;
    circle.position = wrap(oneMove(x, y, theta, v));
    trace.report(steps::forMove({x, y}, circle.position), "number", number, "x",
                 x, "y", y, "θ", theta, "v", v, "r", circle.radius, "position",
                 circle.position);
}

} // namespace pixelaula::asteroids
