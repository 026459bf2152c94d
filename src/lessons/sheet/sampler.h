// Reading a colour from a point of the atlas that may lie between pixels.
#pragma once

#include "raster/pixel_buffer.h"

namespace pixelaula::sheet {

Rgba sampleNearest(const PixelBuffer& atlas, QPointF point);
Rgba sampleLinear(const PixelBuffer& atlas, QPointF point, bool premultiplied);

} // namespace pixelaula::sheet
