// The numbers of the game. Angles are in degrees, and 0° points up.
#pragma once

#include "core/formula/term.h"
#include "lessons/asteroids/circle.h"

namespace pixelaula::asteroids {

constexpr double quarterTurn = 90;

/// Cosine and sine count from the right, but a rotation counts from the top.
template <class Number>
Pair<Number> oneMove(Number x, Number y, Number theta, Number v)
{
    const Number angle = degrees(theta) - degrees(Number(quarterTurn));
    return {x + v * cosDegrees(angle), y + v * sinDegrees(angle)};
}

auto wrapAt(auto place, double edge)
{
    return choose(place > edge, 0, choose(place < 0, edge, place));
}

/// What leaves by one edge comes back by the opposite one.
auto wrap(auto point)
{
    return Pair{wrapAt(point.x, field.width()),
                wrapAt(point.y, field.height())};
}

/// A key counts 1 while it is held, and 0 otherwise.
auto turned(auto theta0, auto omega, auto kR, auto kL)
{
    return degrees(theta0) + degrees(omega) * (kR - kL);
}

/// There is no friction: with no key held, the speed stays as it is.
auto speedAfter(auto v0, auto a, auto vmax, auto kU, auto kD)
{
    const auto u = named("u", choose(v0 < vmax, v0 + a * kU, v0));
    return choose(u > -vmax, u - a * kD, u);
}

/// The ship's speed is added, or a fast ship could overtake its own shots.
auto launchSpeed(auto v0, auto vs)
{
    return v0 + vs;
}

/// The gap g is the room between the rims of two circles.
auto touches(auto dx, auto dy, auto r1, auto r2)
{
    const auto d = named("d", sqrt(squared(dx) + squared(dy)));
    const auto g = named("g", d - (r1 + r2));
    return g < 0;
}

auto splits(auto r, auto rmin)
{
    return r > rmin;
}

auto fragmentRadius(auto r)
{
    return r / 2;
}

/// Fragment 0 carries on the way the shot was going.
auto fragmentRotation(auto theta, auto k, auto alpha, auto n)
{
    return degrees(theta) + k * degrees(alpha) / n;
}

auto livesAfter(auto L, auto crashes)
{
    return max(0, L - crashes);
}

auto spriteWidth(auto r)
{
    return 2 * r;
}

/// The vector of length 1 that points that way.
inline QPointF headingOf(double theta)
{
    return oneMove(0.0, 0.0, theta, 1.0);
}

/// The same direction, from 0° up to 360°.
inline double withinOneTurn(double theta)
{
    return std::fmod(std::fmod(theta, 360) + 360, 360);
}

} // namespace pixelaula::asteroids
