// The two pictures of the game. Each is made once, when first needed, and shared by every world.
#pragma once

#include "engine/lesson.h"
#include "raster/pixel_buffer.h"

#include <array>

namespace pixelaula::asteroids {

inline constexpr std::array shipFrames{QRect(0, 0, 10, 10), QRect(10, 0, 10, 10),
                                       QRect(20, 0, 10, 10)};
inline constexpr std::array shotFrames{QRect(30, 0, 5, 5), QRect(30, 5, 5, 5)};
constexpr QRect asteroidFrame(0, 10, 40, 40);

const PixelBuffer& spriteSheet();
const PixelBuffer& nebula();

/// The sheet that one game draws from: the built-in one, with a student's own frames below it.
struct Artwork {
    /// Throws Error for unusable art.
    explicit Artwork(const Art& own = {});

    PixelBuffer sheet = spriteSheet();
    std::vector<QRect> ship{shipFrames.begin(), shipFrames.end()};
    std::vector<QRect> asteroid{asteroidFrame};
};

std::vector<Costume> costumes();

} // namespace pixelaula::asteroids
