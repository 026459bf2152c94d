// Arithmetic that gives the same result on every computer, to about 1e-7 after a long replay.
#pragma once

#include "core/rules/markers.h"

#include <QPoint>
#include <QPointF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pixelaula {

constexpr double pi = std::numbers::pi;

/// Halves go up, as in JavaScript. std::round would send −0.5 to −1.
inline int roundHalfUp(double value)
{
    return static_cast<int>(std::floor(value + 0.5));
}

inline QPoint roundHalfUp(QPointF point)
{
    return {roundHalfUp(point.x()), roundHalfUp(point.y())};
}

/// The cell that contains a point.
inline QPoint cellAt(QPointF point)
{
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

/// The middle of the pixel or cell whose top-left corner this is.
constexpr QPointF centreOf(QPointF cell)
{
    return {cell.x() + 0.5, cell.y() + 0.5};
}

/// Maths libraries disagree in the last bit. A multiple of 2⁻⁴⁰ nearly always hides that.
inline double portable(double value)
{
    return std::floor(value * 0x1p40 + 0.5) * 0x1p-40;
}

// What formulas are made of. core/formula/term.h has each again, for building a formula's tree.

constexpr double squared(double x)
{
    return x * x;
}
inline double pow(double base, double exponent)
{
    return portable(std::pow(base, exponent));
}
inline double sqrt(double x)
{
    return std::sqrt(x);
}
inline double sin(double angle)
{
    return portable(std::sin(angle));
}
inline double cos(double angle)
{
    return portable(std::cos(angle));
}
inline double atan2(double y, double x)
{
    return portable(std::atan2(y, x));
}
/// A hair past ±1 counts as ±1.
inline double acos(double x)
{
    x = std::clamp(x, -1.0, 1.0);
    return atan2(std::sqrt(1 - x * x), x);
}
inline double abs(double x)
{
    return std::abs(x);
}

/// In binary, 8.2·15 falls just short of 123. A calculator says 123, and so do these.
constexpr double forgiven = 1e-9;
inline double floor(double x)
{
    return std::floor(x + forgiven);
}
inline double ceil(double x)
{
    return std::ceil(x - forgiven);
}
inline double round(double x)
{
    return floor(x + 0.5);
}
/// Never negative, for a positive divisor.
inline double mod(double x, double divisor)
{
    return x - divisor * std::floor(x / divisor);
}

constexpr double min(double a, double b)
{
    return std::min(a, b);
}
constexpr double max(double a, double b)
{
    return std::max(a, b);
}
constexpr double clamp(double x, double low, double high)
{
    return min(max(x, low), high);
}
/// A formula's two results.
template <class Number>
struct Pair {
    constexpr operator QPointF() const
        requires std::is_arithmetic_v<Number>
    {
        return QPointF(x, y);
    }

    Number x;
    Number y;
};

template <class Number>
Pair(Number, Number) -> Pair<Number>;

/// In radians from the x axis; clockwise on screen, because y points down.
inline double angleOf(QPointF vector)
{
    return atan2(vector.y(), vector.x());
}

/// The vector of length 1 at that angle.
inline QPointF direction(double angle)
{
    return {cos(angle), sin(angle)};
}

inline double length(QPointF vector)
{
    return std::sqrt(vector.x() * vector.x() + vector.y() * vector.y());
}

/// Dividing a vector by its length leaves only its direction. The null vector has none.
inline QPointF unitOf(QPointF vector)
{
    return length(vector) > 0 ? vector / length(vector) : QPointF();
}

inline double distanceBetween(QPointF a, QPointF b)
{
    return length(b - a);
}

constexpr double toRadians(double degrees)
{
    return degrees * pi / 180;
}

constexpr double toDegrees(double radians)
{
    return radians * 180 / pi;
}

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

} // namespace pixelaula
