// The Bayer matrix: sixteen thresholds, arranged so that any share of them is evenly spread.
#pragma once

#include <array>

namespace pixelaula {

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

} // namespace pixelaula
