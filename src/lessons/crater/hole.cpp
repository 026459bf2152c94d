// Three sine waves, wrapped round a circle, make a ragged edge.
#include "lessons/crater/hole.h"

#include "core/maths.h"
#include "lessons/crater/turns.h"

#include <algorithm>

namespace pixelaula::crater {
namespace {

constexpr std::array<double, 3> waveHeights{0.6, 0.4, 0.25};

} // namespace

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

std::array<double, 3> Hole::waves(QPointF theta) const
{
    // Each repeats a whole number of times in a turn, so the edge meets itself.
    return {waveHeights[0] * edge.k1 * sineOf(n1, theta, m_phi[0]),
            waveHeights[1] * edge.k2 * sineOf(7, theta, m_phi[1]),
            waveHeights[2] * sineOf(n3, theta, m_phi[2])};
}

double Hole::wobble(QPointF theta) const
{
    const auto [slow, middle, fast] = waves(theta);
    return slow + middle + fast;
}

double Hole::swing() const
{
    // A sine stays between −1 and 1.
    return r * irr *
           (waveHeights[0] * std::abs(edge.k1) + waveHeights[1] * std::abs(edge.k2) +
            waveHeights[2]);
}

double roughRadius(double r, double irr, double wobble)
{
    return r * (1 + irr * wobble);
}

double Hole::limit(QPointF theta) const
{
    return roughRadius(r, irr, wobble(theta));
}

bool Hole::contains(QPointF point) const
{
    const QPointF offset = point - centre;
    const double d = length(offset);
    return d <= limit(d > 0 ? offset / d : direction(0));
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
