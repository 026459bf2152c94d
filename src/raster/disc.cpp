// A disc is every pixel that passes a test. There is no curve to draw, so nothing blurs.
#include "raster/disc.h"

#include "core/maths.h"
#include "raster/bayer.h"
#include "raster/stencil.h"
#include "raster/steps.h"

namespace pixelaula {

bool insideDisc(double squared, double radius)
{
    // Pythagoras, with both sides squared to save the square root.
    return squared <= radius * radius;
}

double ditherDensity(double squared, double radius, double alpha)
{
    // 0 at the centre, 1 at the rim.
    const double d = std::sqrt(squared) / radius;
    return (1 - d) * alpha;
}

void drawDisc(PixelBuffer& buffer, const Disc& disc, const Brush& brush, Trace& trace)
{
    const double radius = disc.radius;
    if (radius < 0.5 || brush.alpha <= 0.01) {
        return;
    }
    const QPoint centre = roundHalfUp(disc.centre);
    trace.report(raster::steps::disc, centre, radius, brush.alpha);

    stamp(buffer, solidStencil(centre, radius), brush, trace, [&](QPoint pixel) {
        const int dx = pixel.x() - centre.x();
        const int dy = pixel.y() - centre.y();
        const bool inside = insideDisc(dx * dx + dy * dy, radius);
        trace.report(inside ? raster::steps::inside : raster::steps::outside, pixel, dx, dy,
                     radius);
        return inside;
    });
}

void drawDitherDisc(PixelBuffer& buffer, const Disc& disc, const Brush& brush, Trace& trace)
{
    const double radius = disc.radius;
    if (radius <= 0 || brush.alpha <= 0) {
        return;
    }
    const QPoint centre = roundHalfUp(disc.centre);
    trace.report(raster::steps::ditherDisc, centre, radius, brush.alpha);

    // Alpha decides how many pixels are written. Each one is written at full strength.
    const Brush solid{brush.colour, 1, brush.blend};
    stamp(buffer, ditherStencil(centre, radius, brush.alpha), solid, trace, [&](QPoint pixel) {
        const int dx = pixel.x() - centre.x();
        const int dy = pixel.y() - centre.y();
        const double density = ditherDensity(dx * dx + dy * dy, radius, brush.alpha);
        const bool kept = density > bayer(pixel.x(), pixel.y());
        trace.report(kept ? raster::steps::kept : raster::steps::dropped, pixel, dx, dy, radius,
                     brush.alpha);
        return kept;
    });
}

} // namespace pixelaula
