// The numbers of a shot, apart from the shape of its hole.
#pragma once

#include "lessons/crater/page.h"

namespace pixelaula::crater {

constexpr double unitsInCell = 4;
constexpr double splashShare = 0.7;
constexpr double charredWidth = 1.5;

/// In the units of the game's world, where a cell is 2 wide and 2 high.
auto area(auto W, auto H)
{
    return unitsInCell * W * H;
}

inline double areaOf(const QRect& rect)
{
    return area(rect.width(), rect.height());
}

/// With the root, four times the area adds only twice as much.
auto hitPoints(auto b, auto k, auto A)
{
    return b + k * sqrt(A);
}

/// The nearer, the more. From the distance S on, nothing.
auto splashDamage(auto D, auto d, auto S)
{
    return splashShare * D * max(0, 1 - d / S);
}

auto boreDistance(auto j, auto r, auto e)
{
    return j * r * e;
}

auto canDetach(auto A, auto a)
{
    return A < a * areaOf(pageRect);
}

auto lostTooMuch(auto lost, auto f, auto cells)
{
    return lost >= f * cells;
}

/// Small things fly faster. Halving turns world units into cells.
auto launchSpeed(auto P, auto A)
{
    return clamp(P / sqrt(A), 15, 380) / 2 * 1.4;
}

/// Where something thrown is after t seconds. No tick needs to move it.
auto fallen(auto y0, auto vy, auto g, auto t)
{
    return y0 + vy * t + g * squared(t) / 2;
}

/// Soot thins out from the black rim, where u is 0, to the width w, where it
/// is 1.
auto isSooty(auto d, auto w, auto bayer)
{
    const auto u = named("u", (d - charredWidth) / (w - charredWidth));
    const auto p = named("p", 0.9 * pow(1 - u, 1.15));
    return p > bayer;
}

/// One channel of a colour. A factor m under 1 makes it darker.
auto darker(auto c, auto m)
{
    return round(c * m);
}

inline Rgba darkened(Rgba colour, double m)
{
    return {static_cast<std::uint8_t>(darker(colour.red, m)),
            static_cast<std::uint8_t>(darker(colour.green, m)),
            static_cast<std::uint8_t>(darker(colour.blue, m))};
}

} // namespace pixelaula::crater
