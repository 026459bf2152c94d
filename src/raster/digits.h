// Whole numbers in a 3×5 pixel font. Digits read the same in every language, so a world may
// draw them; words are left to the window.
#pragma once

#include "raster/pixel_buffer.h"

namespace pixelaula {

/// The room that a number of 0 or more takes, each font pixel being `scale` pixels wide.
QSize digitsSize(qint64 number, int scale);
void drawDigits(PixelBuffer& canvas, QPoint topLeft, qint64 number, int scale, Rgba colour);

} // namespace pixelaula
