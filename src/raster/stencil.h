// Turns a disc's test into whole rows, so that vector code can paint many pixels at once.
#pragma once

#include "raster/blend.h"
#include "raster/vector_paint.h"

namespace pixelaula {

/// Both are found by asking the tests in disc.cpp where they stop passing.
Stencil solidStencil(QPoint centre, double radius);
Stencil ditherStencil(QPoint centre, double radius, double alpha);

/// How many pixels of `row` the stencil lets through.
int coveredIn(const Stencil& stencil, const QRect& row);
/// One test for each pixel of `area`, and one blend for each that the stencil lets through.
qint64 stepsIn(const Stencil& stencil, const QRect& area);

/// Paints each pixel of the stencil's square that `passes`. The stencil already knows which
/// those are, so only a row that someone is watching is tested pixel by pixel.
template <class Test>
void stamp(PixelBuffer& buffer, const Stencil& stencil, const Brush& brush, Trace& trace,
           Test passes)
{
    const QPoint corner(stencil.reach, stencil.reach);
    const QRect square = QRect(stencil.centre - corner, stencil.centre + corner) & buffer.rect();
    if (!trace.isListening() || trace.skips(square, stepsIn(stencil, square))) {
        paintStencil(buffer, stencil, square, brush);
        return;
    }
    for (int y = square.top(); y <= square.bottom(); ++y) {
        const QRect row(square.left(), y, square.width(), 1);
        if (trace.skips(row, stepsIn(stencil, row))) {
            paintStencil(buffer, stencil, row, brush);
            continue;
        }
        for (int x = row.left(); x <= row.right(); ++x) {
            if (passes(QPoint(x, y))) {
                blendPixel(buffer, {x, y}, brush, trace);
            }
        }
    }
}

} // namespace pixelaula
