// The numbers of the walk: where the walker is, and how it moves its legs.
#pragma once

#include "core/maths.h"

namespace pixelaula::sheet {

constexpr int ticksPerSecond = 60;
constexpr int jumpTicks = 36;
constexpr double jumpHeight = 20;

/// One tick later. The heading k is 1 to the right, and −1 to the left.
auto nextPosition(auto X, auto k, auto v)
{
    return X + k * v / ticksPerSecond;
}

/// A parabola: it meets the ground where u is 0 or 1, and is highest halfway.
auto jumpY(auto Y0, auto u)
{
    return Y0 - 4 * jumpHeight * u * (1 - u);
}

auto exactCorner(auto X, auto Y, auto px, auto py)
{
    return Pair{X - px, Y - py};
}

/// Round here, and only here: the world keeps its decimals.
auto cornerFor(auto X, auto Y, auto px, auto py)
{
    return exactCorner(round(X), round(Y), px, py);
}

/// The frames share one whole turn, so the last one leads back into the first.
auto phaseOf(auto i, auto F)
{
    return 2 * pi * i / F;
}

/// The body is highest when the legs pass each other: twice in each cycle.
auto hipHeight(auto phi)
{
    return 8 + 1.3 * squared(sin(phi));
}

/// A foot lifts only while it swings forwards. Up is negative.
auto footAt(auto theta, auto L, auto H)
{
    return Pair{L * cos(theta), H * min(0, sin(theta))};
}

/// The angle at the root of bone a, when it and bone b together span d.
auto rootAngle(auto a, auto b, auto d)
{
    return acos((squared(a) + squared(d) - squared(b)) / (2 * a * d));
}

auto isCovered(auto c, auto T)
{
    return c >= T;
}

auto fitsBudget(auto N, auto B)
{
    return N <= B;
}

} // namespace pixelaula::sheet
