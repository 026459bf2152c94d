// The two pictures of the game. Each is made once, when first needed, and shared by every world.
#pragma once

#include "raster/pixel_buffer.h"

#include <array>

namespace pixelaula::asteroids {

inline constexpr std::array shipFrames{QRect(0, 0, 10, 10), QRect(10, 0, 10, 10),
                                       QRect(20, 0, 10, 10)};
inline constexpr std::array shotFrames{QRect(30, 0, 5, 5), QRect(30, 5, 5, 5)};
constexpr QRect asteroidFrame(0, 10, 40, 40);

/// The asteroid's picture is solid out to this share of its radius, in every direction.
constexpr double solidShare = 0.85;

const PixelBuffer& spriteSheet();
const PixelBuffer& nebula();

} // namespace pixelaula::asteroids
