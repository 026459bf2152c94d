// The shape of a hole: three sine waves, wrapped round a circle, make a ragged edge.
#pragma once

#include "core/maths.h"
#include "core/random.h"
#include "lessons/crater/turns.h"

#include <QPolygonF>

#include <array>

namespace pixelaula::crater {

constexpr std::array<double, 3> waveHeights{0.6, 0.4, 0.25};

/// What makes one hole differ from the next: the strengths and phases of its waves.
struct Edge {
    static Edge random(Random random);

    double k1, k2;
    double phi1, phi2, phi3;
};

struct Hole {
    Hole(QPointF centre, double r, double irr, const Edge& edge, int n1, int n3);

    // In each of these, `theta` is the direction at the angle θ: a vector of length 1.
    /// The three sine waves, and their sum.
    [[nodiscard]] std::array<double, 3> waves(QPointF theta) const;
    [[nodiscard]] double wobble(QPointF theta) const;
    /// How far the edge is from the centre.
    [[nodiscard]] double limit(QPointF theta) const;

    [[nodiscard]] bool contains(QPointF point) const;
    /// The most that the waves can add to the radius, or take from it.
    [[nodiscard]] double swing() const;

    [[nodiscard]] QPolygonF outline() const;

    QPointF centre;
    double r;
    double irr;
    Edge edge;
    int n1; ///< How often the first wave repeats in one turn.
    int n3; ///< And the third.

private:
    std::array<QPointF, 3> m_phi; ///< The directions at the edge's phases.
};

// These run for hundreds of cells in each shot, so they stand where their callers can see them.

Q_ALWAYS_INLINE std::array<double, 3> Hole::waves(QPointF theta) const
{
    // Each repeats a whole number of times in a turn, so the edge meets itself.
    return {waveHeights[0] * edge.k1 * sineOf(n1, theta, m_phi[0]),
            waveHeights[1] * edge.k2 * sineOf(7, theta, m_phi[1]),
            waveHeights[2] * sineOf(n3, theta, m_phi[2])};
}

Q_ALWAYS_INLINE double Hole::wobble(QPointF theta) const
{
    const auto [slow, middle, fast] = waves(theta);
    return slow + middle + fast;
}

constexpr double roughRadius(double r, double irr, double wobble)
{
    return r * (1 + irr * wobble);
}

Q_ALWAYS_INLINE double Hole::limit(QPointF theta) const
{
    return roughRadius(r, irr, wobble(theta));
}

Q_ALWAYS_INLINE bool Hole::contains(QPointF point) const
{
    const QPointF offset = point - centre;
    const double d = length(offset);
    return d <= limit(d > 0 ? offset / d : direction(0));
}

} // namespace pixelaula::crater
