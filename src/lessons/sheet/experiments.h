// Things that happen to art on its way into a game, most of them by mistake.
#pragma once

#include "raster/pixel_buffer.h"

#include <vector>

namespace pixelaula::sheet {

constexpr Rgba matteColour{255, 255, 255};

/// Fills the frame to its edges, as a tile does, in a colour that its neighbours do not have.
void putOnCard(PixelBuffer& frame, int index);
/// Blurs a little, as a soft brush would: edges become partly transparent.
void soften(PixelBuffer& frame, double softness);
void reduceColours(PixelBuffer& picture, int budget);
/// As if the art had been drawn on white and then cut out.
void addMatte(PixelBuffer& picture);
/// Up to `count` of the picture's colours, from dark to light.
std::vector<Rgba> firstColours(const PixelBuffer& picture, int count);

/// Where a halo can be measured: the topmost of the most solid pixels, and the one above it.
struct Edge {
    QPoint pixel;
    Rgba inside;
    Rgba outside;
};
Edge topEdgeOf(const PixelBuffer& picture);

/// Saves the picture as a JPEG and reads it back. Returns the size of the file, in bytes.
qsizetype passThroughJpeg(PixelBuffer& picture, int quality);

} // namespace pixelaula::sheet
