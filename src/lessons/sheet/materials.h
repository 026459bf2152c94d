// The walker's palette. Highlights lean to yellow and shades to purple, as in sunlight.
#pragma once

#include "raster/pixel_buffer.h"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>

namespace pixelaula::sheet {

struct Material {
    Rgba highlight;
    Rgba base;
    Rgba shade;
};

namespace material {

inline constexpr Material skin{{255, 228, 184}, {246, 188, 140}, {206, 134, 110}};
inline constexpr Material cap{{255, 142, 104}, {232, 62, 66}, {164, 36, 72}};
inline constexpr Material shirt{{255, 244, 150}, {255, 204, 58}, {220, 140, 44}};
inline constexpr Material nearArm{{255, 190, 100}, {250, 134, 40}, {196, 86, 44}};
inline constexpr Material farArm{{204, 120, 70}, {168, 84, 54}, {120, 56, 58}};
inline constexpr Material nearLeg{{160, 240, 244}, {72, 196, 232}, {44, 132, 196}};
inline constexpr Material farLeg{{84, 144, 208}, {48, 104, 176}, {40, 68, 136}};
inline constexpr Material hair{{122, 70, 66}, {74, 40, 58}, {74, 40, 58}};

inline constexpr std::array all{skin, cap, shirt, nearArm, farArm, nearLeg, farLeg, hair};

/// The index of the one whose own colour is most like this.
inline size_t nearestTo(Rgba colour)
{
    size_t nearest = 0;
    int least = INT_MAX;
    for (size_t i = 0; i < all.size() && least > 0; ++i) {
        const Rgba base = all[i].base;
        const int difference = std::abs(base.red - colour.red) +
                               std::abs(base.green - colour.green) +
                               std::abs(base.blue - colour.blue);
        nearest = difference < least ? i : nearest;
        least = std::min(least, difference);
    }
    return nearest;
}

} // namespace material

/// A very dark purple: pure black would look like a hole in the picture.
inline constexpr Rgba outlineColour{34, 18, 48};

} // namespace pixelaula::sheet
