// Which pixels a disc paints. A pixel is dx across and dy down from the centre.
#pragma once

#include "core/maths.h"

namespace pixelaula::raster {

constexpr double smallestRadius = 0.5;
constexpr double faintestAlpha = 0.01;

/// A disc that nobody would notice is not worth drawing.
auto isVisible(auto r, auto a)
{
    return r >= smallestRadius && a > faintestAlpha;
}

/// Pythagoras, with both sides squared to save the square root.
auto isInside(auto dx, auto dy, auto r)
{
    return squared(dx) + squared(dy) <= squared(r);
}

/// The share of pixels to paint. d is 0 at the centre, and 1 at the rim.
auto ditherDensity(auto dx, auto dy, auto r, auto a)
{
    const auto d = named("d", sqrt(squared(dx) + squared(dy)) / r);
    return (1 - d) * a;
}

/// The higher the density, the more of the thresholds it beats.
auto isKept(auto dx, auto dy, auto r, auto a, auto bayer)
{
    const auto D = named("D", ditherDensity(dx, dy, r, a));
    return D > bayer;
}

} // namespace pixelaula::raster
