// One link of the chain. It stores where it starts and which way it points; its end follows.
#pragma once

#include "core/maths.h"

#include <vector>

namespace pixelaula::snake {

class Segment {
public:
    Segment(QPointF start, double angle, double length) : start(start), length(length)
    {
        turnTo(angle);
    }

    [[nodiscard]] double angle() const { return m_angle; }
    /// The arrow from its start to its end: L·(cos θ, sin θ).
    [[nodiscard]] QPointF span() const { return length * m_direction; }
    [[nodiscard]] QPointF end() const { return start + span(); }

    /// Turns about its start.
    void pointAt(QPointF goal) { turnTo(angleOf(goal - start)); }
    /// Moves without turning, until its end lies on `goal`.
    void slideTo(QPointF goal) { start = goal - span(); }

    QPointF start;
    double length;

private:
    void turnTo(double angle)
    {
        m_angle = angle;
        m_direction = direction(angle);
    }

    double m_angle = 0;
    QPointF m_direction; ///< Kept, because sines are slow and the end is needed often.
};

/// Segment 0 is the head, 1 is the neck, and the last is the tail.
using Chain = std::vector<Segment>;

/// The first segment behind the neck.
constexpr size_t firstOfBody = 2;

} // namespace pixelaula::snake
