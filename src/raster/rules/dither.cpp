// A dither disc fades with one colour, by painting fewer pixels near its rim.
#include "core/patterns.h"
#include "raster/stencil.h"
#include "raster/steps.h"

namespace pixelaula {

using namespace raster;

void drawDitherDisc(PixelBuffer& buffer, const Disc& disc, const Brush& brush,
                    Trace& trace)
{
    const double r = disc.radius;
    if (r <= 0 || brush.alpha <= 0) {
        return;
    }
    const QPoint centre = roundHalfUp(disc.centre);
    trace.report(steps::ditherDisc, "centre", centre, "r", r, "a", brush.alpha);

    // This paints what the loop below paints, but many pixels at a time.
    stampDither(buffer, centre, r, brush, trace);
}

void fillDither(PixelBuffer& buffer, const QRect& square, QPoint centre,
                double r, const Brush& brush, Trace& trace)
{
    // Alpha decides how many pixels are painted. Each gets the full colour.
    const double a = brush.alpha;
    Brush solid = brush;
    solid.alpha = 1;

    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const QPoint cell(x, y);
            const int dx = x - centre.x();
            const int dy = y - centre.y();
            if (isKept(dx, dy, r, a, bayer(x, y))) {
                trace.report(steps::kept, "cell", cell, "dx", dx, "dy", dy,
                             "bayer", bayer(x, y));
                blendPixel(buffer, cell, solid, trace);
            } else {
                trace.report(steps::dropped, "cell", cell, "dx", dx, "dy", dy,
                             "bayer", bayer(x, y));
            }
        }
    }
}

} // namespace pixelaula
