// A particle's path, size and colour. t runs from 0 at its birth to 1 at its
// death, and u1, u2 and u3 are its own random numbers, from 0 to 1.
#pragma once

#include "core/maths.h"

#include <array>

namespace pixelaula::buffer {

/// How far a typical particle travels before it dies.
auto flightDistance(auto v, auto T)
{
    return v * T;
}

/// Each kind of particle has its own strength f, which changes with age.
auto fade(auto f, auto ap)
{
    return min(1, f * ap);
}

/// From hot, where m is 0, to cool, where it is 1. There is little green and
/// blue, because light adds up: yellow comes from the overlap.
auto cooled(auto m)
{
    return std::array{255 - 50 * m, 150 - 116 * m, 48 - 26 * m};
}

/// k picks one of five tongues, from −1 to 1. The middle one climbs highest.
auto flamePath(auto t, auto s, auto u1, auto u2, auto u3)
{
    const auto k = named("k", (floor(5 * u1) - 2) / 2);
    const auto X = named("X", 0.6 * k + 0.18 * (2 * u2 - 1) * (1 - t));
    const auto H = named("H", (0.9 + 0.7 * u3) * (1 - 0.45 * squared(k)));
    const auto sway = 0.07 * t * sin(7 * t + 4 * k);
    return Pair{s * (X * (1 - 0.25 * t) + sway), -s * H * t};
}

/// It swells quickly, and then shrinks.
auto flameSize(auto t, auto rp)
{
    return min(0.7 + 8 * t, 1.9 - 1.6 * t) * rp;
}

auto flameColour(auto t)
{
    return cooled(named("m", min(1, 1.5 * t)));
}

/// What the red loses, the blue gains.
auto bluer(auto R, auto B, auto b)
{
    return std::array{R - b, B + b};
}

auto flameStrength(auto t)
{
    return 1 + 0.5 * t - squared(t);
}

/// It spreads out as it rises, and the wind carries it to the right.
auto puffPath(auto t, auto s, auto u1, auto u2)
{
    const auto X = named("X", (2 * u1 - 1) * (0.05 + 0.6 * t));
    return Pair{s * (X + 0.6 * squared(t)), -s * (1 + 0.6 * u2) * t};
}

auto puffSize(auto t, auto rp)
{
    return (0.6 + 2 * t) * rp;
}

auto puffColour(auto u3)
{
    const auto g = named("g", 90 + 145 * u3);
    return std::array{g, g, g + 14};
}

constexpr double sparkReach = 0.7;

/// Quick at first, then slowed by the air. The root spreads the sparks evenly,
/// with no heap in the middle.
auto sparkPath(auto t, auto s, auto u1, auto u2)
{
    const auto theta = named("θ", 2 * pi * u1);
    const auto q = named("q", 1 - 0.9 * squared(1 - t) * (1 - t));
    const auto L = named("L", sparkReach * s * sqrt(u2) * q);
    return Pair{L * cos(theta), L * sin(theta)};
}

auto sparkSize(auto t, auto rp)
{
    return (0.7 + 1.2 * t) * rp;
}

/// Those that fly farthest are the coolest.
auto sparkColour(auto t, auto u2)
{
    return cooled(named("m", min(1, 0.7 * u2 + t)));
}

} // namespace pixelaula::buffer
