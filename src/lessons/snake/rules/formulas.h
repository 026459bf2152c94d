// The numbers of the game, apart from those of a single segment.
#pragma once

#include "core/maths.h"

namespace pixelaula::snake {

constexpr int boardSide = 512;
constexpr double reachInRadii = 2;
constexpr double bodyDivisor = 2;
/// Growth stops here, so that an endless game cannot fill the memory.
constexpr int mostSegments = 5000;

auto chainLength(auto n, auto L)
{
    return n * L;
}

/// A box, because a head that moves in steps would jump over a point.
auto isInBox(auto dx, auto dy, auto L)
{
    return max(abs(dx), abs(dy)) <= L;
}

/// The head faces the target until it has arrived. Then it keeps its angle.
auto heading(auto theta0, auto dx, auto dy, auto arrived)
{
    return choose(arrived, theta0, atan2(dy, dx));
}

/// In pixels a tick. A larger k is slower.
auto speed(auto L, auto k)
{
    return L / k;
}

auto farWall(auto m)
{
    return boardSide - m;
}

auto isInWall(auto Ex, auto Ey, auto m)
{
    return min(Ex, Ey) < m || max(Ex, Ey) > farWall(m);
}

/// Zero when the two arrows are parallel.
auto cross(auto ax, auto ay, auto bx, auto by)
{
    return ax * by - ay * bx;
}

/// Solves t·a = c + s·b for s and t.
auto meeting(auto ax, auto ay, auto bx, auto by, auto cx, auto cy)
{
    const auto D = named("D", cross(ax, ay, bx, by));
    return Pair{cross(cx, cy, ax, ay) / D, cross(cx, cy, bx, by) / D};
}

/// Whether the lines meet on both segments, and not beyond their ends.
auto isCrossing(auto s, auto t)
{
    return min(s, t) >= 0 && max(s, t) <= 1;
}

auto reachOf(auto r)
{
    return reachInRadii * r;
}

/// A is the apple, and J a joint of the snake.
auto isWithinReach(auto Ax, auto Ay, auto Jx, auto Jy, auto r)
{
    const auto d = named("d", sqrt(squared(Ax - Jx) + squared(Ay - Jy)));
    return d < reachOf(r);
}

/// What an apple with the life h is worth to the body.
auto worth(auto h)
{
    return round(h / bodyDivisor);
}

auto grown(auto n1, auto g, auto a)
{
    return min(mostSegments, n1 + g * a);
}

auto hasRoom(auto nA, auto N)
{
    return nA < N;
}

auto halfWidth(auto w)
{
    return w / 2;
}

} // namespace pixelaula::snake
