// A few pixels, large enough to count.
#pragma once

#include "core/mark_painter.h"
#include "raster/pixel_buffer.h"

class QPainter;

namespace pixelaula {

/// Fills `room` with the pixels round `pixel`, each `cellSize` wide, and marks that one.
void paintMagnifier(QPainter& painter, const QRect& room, const PixelBuffer& canvas, QPoint pixel,
                    int cellSize);

/// Fills the style's room with `subject` and a margin round it, and draws `marks` over that.
void paintCloseUp(QPainter& painter, const PixelBuffer& canvas, const QRectF& subject,
                  const Marks& marks, const MarkStyle& style);

/// The square in a corner of `view` that hides least of the canvas, and never `subject`.
QRect quietestCorner(const QRect& view, int side, const PixelBuffer& canvas,
                     const QTransform& toView, const QRectF& subject);

} // namespace pixelaula
