// Frames that touch have no lane between them, but each is much like the next.
#pragma once

#include "raster/pixel_buffer.h"

namespace pixelaula::atlas {

/// The smallest part of `side` by which the picture repeats that way, and `side` if it has none.
/// No part under `least` is tried.
int repeatingSide(const PixelBuffer& picture, Qt::Orientation way, int side, int least);

} // namespace pixelaula::atlas
