// What the tools do to a blank buffer. It keeps its pixels until it is cleared.
#include "lessons/buffer/explain/steps.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {

void paintStroke(PixelBuffer& buffer, const Stroke& stroke, Trace& trace)
{
    const QPointF position = stroke.position;
    // There is no such thing as half a pixel, so round first.
    const QPoint pixel = roundHalfUp(position);
    trace.announce(steps::stroke, "position", position, "pixel", pixel, "x",
                   pixel.x(), "y", pixel.y(), "w", buffer.width(), "isDropped",
                   !buffer.contains(pixel));

    if (stroke.tool == Tool::Pixel) {
        blendPixel(buffer, pixel, stroke.brush, trace);
    } else if (stroke.tool == Tool::Disc) {
        drawDisc(buffer, {pixel, stroke.radius}, stroke.brush, trace);
    } else {
        drawDitherDisc(buffer, {pixel, stroke.radius}, stroke.brush, trace);
    }
}

/// Painting with alpha 0 would change nothing, so an eraser stores 0 instead.
void erase(PixelBuffer& buffer, QPoint centre, double radius, Trace& trace)
{
    const QPoint reach(static_cast<int>(radius), static_cast<int>(radius));
    const QRect box = QRect(centre - reach, centre + reach) & buffer.rect();
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            if (raster::isInside(x - centre.x(), y - centre.y(), radius)) {
                buffer.set({x, y}, transparent);
            }
        }
    }
    trace.announce(steps::erase, "centre", centre, "r", radius);
}

void wipe(PixelBuffer& buffer, Trace& trace)
{
    buffer.clear();
    trace.announce(steps::clear, "w", buffer.width(), "h", buffer.height());
}

} // namespace pixelaula::buffer
