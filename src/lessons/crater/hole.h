// The shape of a hole: a circle whose radius depends on the direction.
#pragma once

#include "core/random.h"

#include <QPolygonF>

#include <array>

namespace pixelaula::crater {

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

double roughRadius(double r, double irr, double wobble);

} // namespace pixelaula::crater
