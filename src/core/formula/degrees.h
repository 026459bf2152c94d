// Trigonometry in degrees, on plain numbers and on a formula's tree.
#pragma once

#include "core/formula/term.h"

namespace pixelaula {

/// The vector of length 1 at that many degrees from the x axis.
inline QPointF directionInDegrees(double angle)
{
    constexpr double oneDegree = pi / 180;
    constexpr double restOfOneDegree = 2.9486522708701687e-19;
    const double radians = toRadians(angle);
    const QPointF way = direction(radians);
    // A double cannot hold an angle in radians exactly. So in a browser cos 60° is
    // 0.5000000000000001, and that last digit decides on which side of an edge a point lands.
    // `direction` rounds it away, so turn by the slip again.
    const double slip = std::fma(-angle, oneDegree, radians) - angle * restOfOneDegree;
    return way + QPointF(-way.y(), way.x()) * slip;
}

inline double cosDegrees(double angle)
{
    return directionInDegrees(angle).x();
}

inline double sinDegrees(double angle)
{
    return directionInDegrees(angle).y();
}

/// Written "cos" and "sin". Put `degrees()` in the angle, so that a reader can tell.
Term cosDegrees(const Term& angle);
Term sinDegrees(const Term& angle);

/// What follows its result: "°" if it adds up or scales `degrees()`, and otherwise nothing.
QString degreeSignOf(const Term& term);

} // namespace pixelaula
