// One frame of a demo: clear the buffer, then draw everything again.
#include "lessons/buffer/demos.h"

#include "core/maths.h"
#include "lessons/buffer/particles.h"
#include "lessons/buffer/steps.h"
#include "raster/disc.h"
#include "raster/smooth.h"

namespace pixelaula::buffer {
namespace {

void drawGlow(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const Brush light{glowColour, settings.glowAlpha, Blend::Additive};
    drawDisc(canvas, {world.centre, settings.radius}, settings.brush(), trace);
    drawDisc(canvas, {world.centre, settings.glowRadius}, light, trace);
}

/// Each pixel gets a share of the alpha: what the circle covers of it, or a gradient's fade.
void drawSoftDisc(PixelBuffer& canvas, QPoint centre, double radius, const Settings& settings,
                  Trace& trace)
{
    const QPointF middle = centreOf(centre);
    const Capsule circle{middle, middle, radius};
    const QRect area = circle.bounds() & canvas.rect();
    trace.report(steps::smooth, centre, radius);

    Brush brush = settings.brush();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPoint offset = QPoint(x, y) - centre;
            const int squared = QPoint::dotProduct(offset, offset);
            brush.alpha = settings.demo == Demo::Edges
                              ? circle.coverage({x, y}) * settings.alpha
                              : ditherDensity(squared, radius, settings.alpha);
            blendPixel(canvas, {x, y}, brush, trace);
        }
    }
}

/// The pixel-art way on the left, and the smooth way on the right.
void drawComparison(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const double radius = settings.radius * comparisonZoom;
    const QPointF left = world.centre - comparisonOffset(settings);
    const QPointF right = world.centre + comparisonOffset(settings);
    if (settings.demo == Demo::Edges) {
        drawDisc(canvas, {left, radius}, settings.brush(), trace);
    } else {
        drawDitherDisc(canvas, {left, radius}, settings.brush(), trace);
    }
    drawSoftDisc(canvas, roundHalfUp(right), radius, settings, trace);
}

} // namespace

void drawMixing(PixelBuffer& canvas, QPointF centre, Brush brush, Trace& trace)
{
    const double size = std::min(canvas.width(), canvas.height());
    drawDisc(canvas, {centre, 0.48 * size}, {mixingGround}, trace);
    for (const double degrees : {-90, 30, 150}) {
        const QPointF place = centre + 0.17 * size * direction(toRadians(degrees));
        drawDisc(canvas, {place, 0.27 * size}, brush, trace);
        // The next disc has the same three numbers, each moved on by one channel.
        brush.colour = {brush.colour.blue, brush.colour.red, brush.colour.green};
    }
}

QPointF comparisonOffset(const Settings& settings)
{
    return {settings.width / 4.0, 0};
}

void drawDemo(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    canvas.clear();
    trace.report(steps::clear, canvas.width(), canvas.height());

    const Demo demo = world.settings.demo;
    if (demo == Demo::Glow) {
        drawGlow(canvas, world, trace);
    } else if (demo == Demo::Edges || demo == Demo::Dither) {
        drawComparison(canvas, world, trace);
    } else if (demo == Demo::Mixing) {
        drawMixing(canvas, world.centre, world.settings.brush(), trace);
    } else {
        drawParticles(canvas, world, trace);
    }
}

} // namespace pixelaula::buffer
