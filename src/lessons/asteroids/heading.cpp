#include "lessons/asteroids/heading.h"

#include "core/maths.h"

namespace pixelaula::asteroids {
namespace {

/// A double cannot hold an angle in radians exactly. This is how far `radians` is off.
double roundingSlip(double degrees, double radians)
{
    constexpr double oneDegree = pi / 180;
    constexpr double restOfOneDegree = 2.9486522708701687e-19;
    return std::fma(-degrees, oneDegree, radians) - degrees * restOfOneDegree;
}

} // namespace

QPointF headingOf(double rotation)
{
    // Sine and cosine count from the right, but a rotation counts from the top.
    const double degrees = rotation - 90;
    const double radians = toRadians(degrees);
    const QPointF heading = direction(radians);
    // In a browser, cos 60° is 0.5000000000000001, and that last digit decides whether a circle
    // that lands right on an edge wraps. `direction` rounds it away, so turn by the slip again.
    return heading + QPointF(-heading.y(), heading.x()) * roundingSlip(degrees, radians);
}

double rotationOf(QPointF vector)
{
    return withinOneTurn(roundHalfUp(toDegrees(angleOf(vector))) + 90);
}

double withinOneTurn(double rotation)
{
    return std::fmod(std::fmod(rotation, 360) + 360, 360);
}

} // namespace pixelaula::asteroids
