// Drawing a frame: subtract the pivot to find its corner, then copy it pixel by
// pixel.
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"
#include "raster/blend.h"

namespace pixelaula::sheet {

void drawBlit(PixelBuffer& canvas, const QRect& view, const Blit& blit,
              Trace& trace)
{
    const QRectF target = targetOf(blit, trace);
    const QRect whole(roundHalfUp(target.topLeft()),
                      roundHalfUp(target.bottomRight()) - QPoint(1, 1));
    const QRect area = whole & QRect({}, view.size());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPoint pixel = view.topLeft() + QPoint(x, y);
            const QPointF from = blit.sourceOf({x, y}, target.topLeft());
            const Rgba colour = blit.sample(from);
            if (colour.alpha == 255) {
                canvas.set(pixel, colour);
                trace.report(steps::copied, "pixel", pixel, "from",
                             from + blit.pageCorner, "colour", colour);
            } else if (colour.alpha > 0) {
                const Rgba before = canvas.at(pixel);
                const Rgba after =
                    blended({colour, colour.alpha / 255.0}, before);
                canvas.set(pixel, after);
                trace.report(steps::mixed, "pixel", pixel, "from",
                             from + blit.pageCorner, "colour", colour, "before",
                             before, "after", after);
            } else {
                trace.report(steps::skipped, "pixel", pixel, "from",
                             from + blit.pageCorner, "colour", colour);
            }
        }
    }
}

QRectF targetOf(const Blit& blit, Trace& trace)
{
    const double X = blit.position.x();
    const double Y = blit.position.y();
    const int px = blit.offset().x();
    const int py = blit.offset().y();
    const QSizeF size = blit.source.size() * blit.settings.scale;
    const bool subpixel = blit.settings.subpixel;
    const QPointF corner =
        subpixel ? exactCorner(X, Y, px, py) : cornerFor(X, Y, px, py);
    trace.report(steps::pivot, "X", X, "Y", Y, "p_x", px, "p_y", py, "dx",
                 corner.x(), "dy", corner.y(), "corner", corner, "subpixel",
                 subpixel, "target", QRectF(blit.viewCorner + corner, size),
                 "i", blit.frame, "linear", blit.settings.linear, "origin",
                 blit.origin, "isAsBaked", blit.isAsBaked);
    return {corner, size};
}

/// A mirrored frame has its pivot mirrored too.
QPoint Blit::offset() const
{
    const QPointF turned(mirrored ? source.width() - pivot.x() : pivot.x(),
                         pivot.y());
    return roundHalfUp(turned * settings.scale);
}

/// Work backwards, from the middle of the pixel to a point of the atlas.
QPointF Blit::sourceOf(QPoint pixel, QPointF corner) const
{
    const QPointF p = (centreOf(pixel) - corner) / settings.scale;
    return source.topLeft() +
           QPointF(mirrored ? source.width() - p.x() : p.x(), p.y());
}

Rgba Blit::sample(QPointF point) const
{
    return settings.linear ? sampleLinear(atlas, point, settings.premultiplied)
                           : sampleNearest(atlas, point);
}

} // namespace pixelaula::sheet
