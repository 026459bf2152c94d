#include "lessons/crater/hole.h"

#include "core/maths.h"

#include <algorithm>

namespace pixelaula::crater {

Edge Edge::random(Random random)
{
    Edge edge{};
    edge.k1 = random.between(0.4, 1);
    edge.k2 = random.between(0.4, 1);
    edge.phi1 = random.between(0, 2 * pi);
    edge.phi2 = random.between(0, 2 * pi);
    edge.phi3 = random.between(0, 2 * pi);
    return edge;
}

Hole::Hole(QPointF centre, double r, double irr, const Edge& edge, int n1, int n3)
    : centre(centre), r(r), irr(irr), edge(edge), n1(n1), n3(n3),
      m_phi{direction(edge.phi1), direction(edge.phi2), direction(edge.phi3)}
{
}

double Hole::swing() const
{
    // A sine stays between −1 and 1.
    return r * irr *
           (waveHeights[0] * std::abs(edge.k1) + waveHeights[1] * std::abs(edge.k2) +
            waveHeights[2]);
}

QPolygonF Hole::outline() const
{
    constexpr int pieces = 240;
    QPolygonF points;
    for (int i = 0; i <= pieces; ++i) {
        const QPointF theta = direction(2 * pi * i / pieces);
        points << centre + std::max(0.0, limit(theta)) * theta;
    }
    return points;
}

} // namespace pixelaula::crater
