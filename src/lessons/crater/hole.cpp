// Three sine waves, wrapped round a circle, make a ragged edge.
#include "lessons/crater/hole.h"

#include "core/maths.h"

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

std::array<double, 3> Hole::waves(double theta) const
{
    // Each repeats a whole number of times in a turn, so the edge meets itself.
    return {waveHeights[0] * edge.k1 * sine(n1 * theta + edge.phi1),
            waveHeights[1] * edge.k2 * sine(7 * theta + edge.phi2),
            waveHeights[2] * sine(n3 * theta + edge.phi3)};
}

double Hole::wobble(double theta) const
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

double Hole::limit(double theta) const
{
    return roughRadius(r, irr, wobble(theta));
}

QPolygonF Hole::outline() const
{
    constexpr int pieces = 240;
    QPolygonF points;
    for (int i = 0; i <= pieces; ++i) {
        const double theta = 2 * pi * i / pieces;
        points << centre + std::max(0.0, limit(theta)) * direction(theta);
    }
    return points;
}

} // namespace pixelaula::crater
