// Anti-aliased shapes: an edge pixel gets as much colour as the shape covers of it.
#pragma once

#include "raster/blend.h"

namespace pixelaula {

/// A line with round ends. With both ends at one point it is a disc.
struct Capsule {
    [[nodiscard]] double distanceTo(QPointF point) const;
    /// How far it reaches into the pixel whose middle is (x + 0.5, y + 0.5). Negative if it stops
    /// short.
    [[nodiscard]] double depthOf(QPoint pixel) const;
    /// The same, kept within 0 to 1.
    [[nodiscard]] double coverage(QPoint pixel) const;
    /// Every pixel that it can touch.
    [[nodiscard]] QRect bounds() const;

    QPointF from;
    QPointF to;
    double radius;
};

void drawSmooth(PixelBuffer& buffer, const Capsule& shape, const Brush& brush);

} // namespace pixelaula
