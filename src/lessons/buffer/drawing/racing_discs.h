// Three ways to draw the same frame of discs, for the race and for benchmarks.
#pragma once

#include "core/random.h"
#include "raster/disc.h"

#include <vector>

namespace pixelaula::buffer {

struct ColouredDisc {
    Disc disc;
    Brush brush;
};

using Discs = std::vector<ColouredDisc>;

/// Whole centres and radii, and random colours with the alpha and blend of `style`.
Discs randomDiscs(Random random, QSize canvas, int count, int smallest, int largest, Brush style);

// None of these clears first.

/// A QPainter call for each pixel that passes the disc test.
void drawByPixelCalls(QImage& image, const Discs& discs);
/// A QPainter call for each disc, with no anti-aliasing.
void drawByShapeCalls(QImage& image, const Discs& discs);
void drawByBuffer(PixelBuffer& buffer, const Discs& discs);

} // namespace pixelaula::buffer
