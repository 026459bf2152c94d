// Puts a lesson's pixels on the screen, at any scale.
#pragma once

#include "raster/pixel_buffer.h"

#include <QTransform>

class QPainter;

namespace pixelaula {

/// Fills all of `room`. Where the scale is not whole, only the borders of pixel art's pixels
/// are smoothed, so that they stay even. Large ones get a grid.
void paintCanvas(QPainter& painter, const QRect& room, const PixelBuffer& canvas,
                 const QTransform& toRoom, bool smooth);

/// A small map of the whole canvas, on which the part in view is marked. It takes the corner of
/// `room` that is farthest from `subject`.
void paintMap(QPainter& painter, const QRect& room, const PixelBuffer& canvas,
              const QTransform& toRoom, const QRectF& subject);

} // namespace pixelaula
