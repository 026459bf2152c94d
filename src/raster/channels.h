// A colour between two bytes: three numbers that a blend's formula treats as one.
#pragma once

#include "raster/blend.h"

namespace pixelaula::raster {

struct Channels {
    friend Channels operator+(Channels a, Channels b)
    {
        return {a.red + b.red, a.green + b.green, a.blue + b.blue};
    }
    friend Channels operator*(Channels c, double k) { return {c.red * k, c.green * k, c.blue * k}; }
    friend Channels operator/(Channels c, double k) { return c * (1 / k); }
    friend Channels min(double most, Channels c)
    {
        return {std::min(most, c.red), std::min(most, c.green), std::min(most, c.blue)};
    }

    double red;
    double green;
    double blue;
};

inline Channels channelsOf(Rgba colour)
{
    return {1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue};
}

/// Rounds what the brush made of `ground`. A number that is all but a half goes the way that the
/// vector code sends it, so that stepping and playing give the same bytes.
Rgba toBytes(Channels mixed, double alpha, const Brush& brush, Rgba ground);

} // namespace pixelaula::raster
