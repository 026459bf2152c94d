// The white that a drawing keeps from having been made, or saved, on white.
#pragma once

#include "raster/pixel_buffer.h"

#include <vector>

namespace pixelaula::atlas {

/// Pixels by their index. Each function finds none in a frame that is free of its fault.
using PixelList = std::vector<int>;

/// In a frame with no transparency and white corners: the white that reaches its border.
PixelList whiteBackground(const PixelBuffer& frame);
void clearWhiteBackground(PixelBuffer& frame);

/// Edge pixels that were mixed with white, and transparent white ones beside the drawing.
PixelList whiteMatte(const PixelBuffer& frame);
/// Gives those pixels the colour of the drawing next to them. Alpha is kept.
void removeWhiteMatte(PixelBuffer& frame);

} // namespace pixelaula::atlas
