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

/// `squared` is dx² + dy², for a pixel's offset from the centre.
bool insideDisc(double squared, double radius);
/// The share of pixels that a dither disc keeps at that offset.
double ditherDensity(double squared, double radius, double alpha);

void drawDisc(PixelBuffer& buffer, const Disc& disc, const Brush& brush, Trace& trace);
void drawDitherDisc(PixelBuffer& buffer, const Disc& disc, const Brush& brush, Trace& trace);

} // namespace pixelaula
