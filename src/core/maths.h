// Arithmetic that gives the same result on every computer, to about 1e-7 after a long replay.
#pragma once

#include <QPoint>
#include <QPointF>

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

inline double sine(double angle)
{
    return portable(std::sin(angle));
}

inline double cosine(double angle)
{
    return portable(std::cos(angle));
}

/// In radians from the x axis; clockwise on screen, because y points down.
inline double angleOf(QPointF vector)
{
    return portable(std::atan2(vector.y(), vector.x()));
}

/// The vector of length 1 at that angle.
inline QPointF direction(double angle)
{
    return {cosine(angle), sine(angle)};
}

inline double length(QPointF vector)
{
    return std::sqrt(vector.x() * vector.x() + vector.y() * vector.y());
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

} // namespace pixelaula
