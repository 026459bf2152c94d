// A few pixels, large enough to count.
#pragma once

#include "core/mark_painter.h"
#include "raster/pixel_buffer.h"

class QPainter;

namespace pixelaula {

/// Fills `room` with the pixels round `pixel`, each `cellSize` wide, and marks that one.
void paintMagnifier(QPainter& painter, const QRect& room, const PixelBuffer& canvas, QPoint pixel,
                    int cellSize);

} // namespace pixelaula
