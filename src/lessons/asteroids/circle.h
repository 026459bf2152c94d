// The ship, a shot and an asteroid are all the same thing to the game: a circle that moves.
#pragma once

#include "core/trace.h"

namespace pixelaula::asteroids {

constexpr QSize field(300, 200);

struct Circle {
    Circle(QPointF position, double radius, double rotation);
    void turnTo(double degrees);

    QPointF position;
    double radius;
    double rotation = 0;
    QPointF heading; ///< Follows the rotation, so that a move needs no sine or cosine.
    double speed = 0;
    int timer = 0; ///< A shot's ticks left.
};

/// What leaves by one edge comes back by the opposite one.
QPointF wrapped(QPointF point);
/// `i` is the circle's place in its list.
void moveCircle(Circle& circle, size_t i, Trace& trace);

/// The room between the rims of two circles whose centres are `offset` apart.
double gapBetween(QPointF offset, double r1, double r2);
double gapBetween(const Circle& a, const Circle& b);

constexpr bool touches(double gap)
{
    return gap < 0;
}

} // namespace pixelaula::asteroids
