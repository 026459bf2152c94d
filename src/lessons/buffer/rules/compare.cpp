// The pixel-art way on the left, and the smooth way on the right.
#include "lessons/buffer/drawing/drawing.h"
#include "lessons/buffer/explain/steps.h"
#include "lessons/buffer/rules/rules.h"
#include "raster/smooth.h"

namespace pixelaula::buffer {

void drawComparison(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const double r = enlarged(settings.radius);
    const Brush brush = world.ruled(settings.brush());
    if (settings.demo == Demo::Edges) {
        drawDisc(canvas, {leftCentre(world), r}, brush, trace);
    } else {
        drawDitherDisc(canvas, {leftCentre(world), r}, brush, trace);
    }
    drawSoftDisc(canvas, rightCentre(world), r, world, trace);
}

/// Each pixel gets a share of the alpha: the part of it that the circle covers,
/// or a gradient's fade.
void drawSoftDisc(PixelBuffer& canvas, QPoint centre, double r,
                  const Buffer& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const double a = settings.alpha;
    const Capsule circle{centreOf(centre), centreOf(centre), r};
    const QRect square = circle.bounds() & canvas.rect();
    trace.report(steps::smooth, "centre", centre, "r", r, "a_0", a);

    Brush brush = world.ruled(settings.brush());
    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const int dx = x - centre.x();
            const int dy = y - centre.y();
            if (settings.demo == Demo::Edges) {
                brush.alpha = circle.coverage({x, y}) * a;
            } else {
                brush.alpha = raster::ditherDensity(dx, dy, r, a);
            }
            blendPixel(canvas, {x, y}, brush, trace);
        }
    }
}

} // namespace pixelaula::buffer
