#include "lessons/crater/rules/hole.h"

namespace pixelaula::crater {

Waves Waves::random(Random random)
{
    Waves drawn{};
    drawn.K1 = random.between(weakestWave, 1);
    drawn.K2 = random.between(weakestWave, 1);
    drawn.phi1 = random.between(0, 2 * pi);
    drawn.phi2 = random.between(0, 2 * pi);
    drawn.phi3 = random.between(0, 2 * pi);
    return drawn;
}

double Hole::wavesAt(double theta) const
{
    return waves(theta, n1, n3, own.K1, own.K2, own.phi1, own.phi2, own.phi3);
}

double Hole::edgeAt(double theta) const
{
    return edge(r, irr, wavesAt(theta), theta);
}

/// The most that the waves can move the edge: a sine stays between −1 and 1.
double Hole::swing() const
{
    if (edge.typed) {
        return farthestEdge * r - r;
    }
    const double s = waveHeights[0] * abs(own.K1) +
                     waveHeights[1] * abs(own.K2) + waveHeights[2];
    return edge(r, irr, s) - r;
}

} // namespace pixelaula::crater
