// The pictures of the lesson, painted in code.
#pragma once

#include "raster/pixel_buffer.h"

namespace pixelaula::crater {

/// A bright page, so that a dark hole stands out on a dim projector.
const PixelBuffer& webPage();
const PixelBuffer& backWall();
/// The page's photograph: a volcano over a lake.
PixelBuffer landscape(QSize size);

} // namespace pixelaula::crater
