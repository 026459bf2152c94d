// Patterns that depend only on the place, and so are the same in every frame.
#pragma once

#include "core/maths.h"

#include <array>
#include <cstdint>

namespace pixelaula {

/// Sixteen thresholds, arranged so that any share of them is evenly spread.
constexpr std::array<std::array<int, 4>, 4> bayerMatrix{{
    {0, 8, 2, 10},
    {12, 4, 14, 6},
    {3, 11, 1, 9},
    {15, 7, 13, 5},
}};

/// A threshold between 0 and 1. The pattern repeats every four pixels; `& 3` is "mod 4".
constexpr double bayer(int x, int y)
{
    return (bayerMatrix[y & 3][x & 3] + 0.5) / 16;
}

/// The whole number at or below x; 0 for anything that no int holds.
inline int latticeOf(double x)
{
    return static_cast<int>(abs(x) < 0x1p30 ? floor(x) : 0);
}

/// From 0 to 1: a random height at each whole (x, y), joined smoothly.
inline double noise(double x, double y)
{
    const auto height = [](std::uint32_t i, std::uint32_t j) {
        const std::uint32_t mixed = i * 374761393U + j * 668265263U + 1442695041U;
        return static_cast<int>(((mixed ^ (mixed >> 13)) * 1274126177U) >> 16) / 65535.0;
    };
    const auto eased = [](double u) { return u * u * (3 - 2 * u); };
    const int i = latticeOf(x);
    const int j = latticeOf(y);
    const double u = eased(clamp(x - i, 0, 1));
    const double v = eased(clamp(y - j, 0, 1));
    const double top = height(i, j) + (height(i + 1, j) - height(i, j)) * u;
    const double bottom = height(i, j + 1) + (height(i + 1, j + 1) - height(i, j + 1)) * u;
    return top + (bottom - top) * v;
}

} // namespace pixelaula
