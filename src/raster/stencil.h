// The fast path for discs: their tests as stencils, which vector code paints many pixels at once.
#pragma once

#include "raster/disc.h"

namespace pixelaula {

// Each paints what its plain loop does, and leaves to that loop the rows that someone is watching.
// Under a student's rule, it leaves them all.
void stampDisc(PixelBuffer& buffer, QPoint centre, double r, const Brush& brush, Trace& trace);
void stampDither(PixelBuffer& buffer, QPoint centre, double r, const Brush& brush, Trace& trace);

} // namespace pixelaula
