#include "lessons/buffer/drawing/drawing.h"

#include "raster/disc.h"

namespace pixelaula::buffer {

Brush groundUnder(const Brush& brush)
{
    return {mixingGround, 1, Blend::Over, brush.rules, brush.t};
}

void drawMixing(PixelBuffer& canvas, QPointF centre, Brush brush, Trace& trace)
{
    const double size = std::min(canvas.width(), canvas.height());
    drawDisc(canvas, {centre, 0.48 * size}, groundUnder(brush), trace);
    for (const double degrees : {-90, 30, 150}) {
        const QPointF place = centre + 0.17 * size * direction(toRadians(degrees));
        drawDisc(canvas, {place, 0.27 * size}, brush, trace);
        // The next disc has the same three numbers, each moved on by one channel.
        brush.colour = {brush.colour.blue, brush.colour.red, brush.colour.green};
    }
}

std::optional<QPoint> pixelOfFirstMixed(const Buffer& world)
{
    const int size = std::min(world.settings.width, world.settings.height);
    return size < 16 ? std::nullopt
                     : std::optional(roundHalfUp(world.centre) - QPoint(0, size / 3));
}

QPoint leftCentre(const Buffer& world)
{
    return roundHalfUp(world.centre - QPointF(world.settings.width / 4.0, 0));
}

QPoint rightCentre(const Buffer& world)
{
    return roundHalfUp(world.centre + QPointF(world.settings.width / 4.0, 0));
}

} // namespace pixelaula::buffer
