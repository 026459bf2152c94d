// A disc is every pixel that passes a test. With no curve to draw, nothing
// blurs.
#include "raster/stencil.h"
#include "raster/steps.h"

namespace pixelaula {

using namespace raster;

void drawDisc(PixelBuffer& buffer, const Disc& disc, const Brush& brush,
              Trace& trace)
{
    const double r = disc.radius;
    if (!isVisible(r, brush.alpha)) {
        return;
    }
    const QPoint centre = roundHalfUp(disc.centre);
    trace.report(steps::disc, "centre", centre, "r", r, "a", brush.alpha, "t",
                 brush.t);

    // This paints what the loop below paints, but many pixels at a time.
    stampDisc(buffer, centre, r, brush, trace);
}

void fillDisc(PixelBuffer& buffer, const QRect& square, QPoint centre, double r,
              const Brush& brush, Trace& trace)
{
    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const QPoint cell(x, y);
            const int dx = x - centre.x();
            const int dy = y - centre.y();
            if (brush.rules->isInside(dx, dy, r, brush.t)) {
                trace.report(steps::inside, "cell", cell, "dx", dx, "dy", dy);
                blendPixel(buffer, cell, brush, trace);
            } else {
                trace.report(steps::outside, "cell", cell, "dx", dx, "dy", dy);
            }
        }
    }
}

} // namespace pixelaula
