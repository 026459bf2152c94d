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
    /// The three sine waves at that angle, and their sum.
    [[nodiscard]] std::array<double, 3> waves(double theta) const;
    [[nodiscard]] double wobble(double theta) const;
    /// The most that the waves can add to the radius, or take from it.
    [[nodiscard]] double swing() const;
    /// How far the edge is from the centre, at that angle.
    [[nodiscard]] double limit(double theta) const;
    [[nodiscard]] QPolygonF outline() const;

    QPointF centre;
    double r;
    double irr;
    Edge edge;
    int n1; ///< How often the first wave repeats in one turn.
    int n3; ///< And the third.
};

double roughRadius(double r, double irr, double wobble);

} // namespace pixelaula::crater
