// The shape of a hole: three sine waves, wrapped round a circle.
#pragma once

#include "core/formula/rule.h"
#include "core/random.h"

#include <array>

namespace pixelaula::crater {

constexpr std::array waveHeights{0.6, 0.4, 0.25};
constexpr int middleWaves = 7;
constexpr double weakestWave = 0.4;
constexpr double farthestEdge = 3; ///< In radii, for your own rule.

/// Each repeats a whole number of times in a turn, so the edge meets itself.
auto waves(auto theta, auto n1, auto n3, auto K1, auto K2, auto phi1, auto phi2,
           auto phi3)
{
    const auto slow = waveHeights[0] * K1 * sin(n1 * theta + phi1);
    const auto middle = waveHeights[1] * K2 * sin(middleWaves * theta + phi2);
    const auto fast = waveHeights[2] * sin(n3 * theta + phi3);
    return slow + middle + fast;
}

/// How far the edge is from the centre, where the waves add up to s.
auto edge(auto r, auto irr, auto s)
{
    return r * (1 + irr * s);
}

auto isWithin(auto dx, auto dy, auto R)
{
    const auto d = named("d", sqrt(squared(dx) + squared(dy)));
    return d <= R;
}

/// The strengths and phases that make one hole differ from the next.
struct Waves {
    static Waves random(Random random);

    double K1, K2;
    double phi1, phi2, phi3;
};

/// The function above, or your own rule in its place.
using EdgeRule = Rule<edge<double, double, double>>;

struct Hole {
    [[nodiscard]] double wavesAt(double theta) const;
    [[nodiscard]] double edgeAt(double theta) const;
    [[nodiscard]] double swing() const;

    QPointF centre;
    double r;
    double irr;
    int n1;
    int n3;
    Waves own;
    EdgeRule edge;
};

} // namespace pixelaula::crater
