// Thousands of asteroids hide one another, and what is hidden need not be drawn.
#pragma once

#include "lessons/asteroids/circle.h"
#include "raster/pixel_buffer.h"
#include <vector>

namespace pixelaula::asteroids {

/// In shares of an asteroid's radius.
struct Reach {
    double solid; ///< Of the upright square that its picture covers, however it is turned.
    double drawn; ///< Of the farthest that anything of it shows.
};

Reach reachOf(const PixelBuffer& sheet, const QRect& frame);
/// The indices, in order, of the asteroids that may show. Later ones lie on top.
std::vector<size_t> visibleAmong(const std::vector<Circle>& asteroids, Reach reach);

} // namespace pixelaula::asteroids
