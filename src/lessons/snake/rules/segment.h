// A segment stores its start and its angle. Its end follows from them.
#pragma once

#include "core/maths.h"

#include <vector>

namespace pixelaula::snake {

/// Cosine gives the part across, and sine the part down.
auto endOf(auto Sx, auto Sy, auto L, auto theta)
{
    return Pair{Sx + L * cos(theta), Sy + L * sin(theta)};
}

auto angleTowards(auto x, auto y, auto Gx, auto Gy)
{
    return atan2(Gy - y, Gx - x);
}

/// A segment cannot stretch, so it starts L behind the goal.
auto startBehind(auto Gx, auto Gy, auto L, auto theta)
{
    return Pair{Gx - L * cos(theta), Gy - L * sin(theta)};
}

struct Segment {
    [[nodiscard]] QPointF end() const;
    [[nodiscard]] QPointF span() const;
    void pointAt(QPointF goal);
    void slideTo(QPointF goal);

    QPointF start;
    double angle;
    double length;
};

inline QPointF Segment::end() const
{
    return endOf(start.x(), start.y(), length, angle);
}

/// The arrow from its start to its end: the end, if it started at (0, 0).
inline QPointF Segment::span() const
{
    return Segment{{0, 0}, angle, length}.end();
}

/// Turns about its start.
inline void Segment::pointAt(QPointF goal)
{
    angle = angleTowards(start.x(), start.y(), goal.x(), goal.y());
}

/// Moves without turning, until its end lies on the goal.
inline void Segment::slideTo(QPointF goal)
{
    start = startBehind(goal.x(), goal.y(), length, angle);
}

/// Segment 0 is the head, 1 is the neck, and the last is the tail.
using Chain = std::vector<Segment>;

/// The first segment behind the neck.
constexpr size_t firstOfBody = 2;

} // namespace pixelaula::snake
