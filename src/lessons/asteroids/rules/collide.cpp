// Comparing two pictures is slow, so the game compares their circles.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

/// The other circle is a shot, or the ship.
bool collide(const Circle& asteroid, const Circle& other, size_t number,
             Trace& trace)
{
    const double dx = other.position.x() - asteroid.position.x();
    const double dy = other.position.y() - asteroid.position.y();
    const double r = asteroid.radius;
    if (touches(dx, dy, r, other.radius)) {
        trace.announce(other.kind == Kind::Ship ? steps::crashed : steps::hit,
                       "number", number, "centre", asteroid.position, "dx", dx,
                       "dy", dy, "r", r, steps::radiusSymbol(other.kind),
                       other.radius);
        return true;
    }
    trace.report(other.kind == Kind::Ship ? steps::safe : steps::missed,
                 "number", number, "centre", asteroid.position, "dx", dx, "dy",
                 dy, "r", r, steps::radiusSymbol(other.kind), other.radius);
    return false;
}

} // namespace pixelaula::asteroids
