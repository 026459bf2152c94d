// Discs made of whole pixels.
#pragma once

#include "raster/blend.h"

namespace pixelaula {

struct Disc {
    QPointF centre;
    double radius;
};

/// Squared distances within such a disc still fit in an int.
constexpr double largestRadius = 30'000;

void drawDisc(PixelBuffer& buffer, const Disc& disc, const Brush& brush, Trace& trace);
void drawDitherDisc(PixelBuffer& buffer, const Disc& disc, const Brush& brush, Trace& trace);

// The plain loops, for a part of the buffer.
void fillDisc(PixelBuffer& buffer, const QRect& square, QPoint centre, double r, const Brush& brush,
              Trace& trace);
void fillDither(PixelBuffer& buffer, const QRect& square, QPoint centre, double r,
                const Brush& brush, Trace& trace);

} // namespace pixelaula
