// Drawing a frame: subtract the pivot to find its corner, then copy it pixel by pixel.
#include "lessons/sheet/blit.h"

#include "core/maths.h"
#include "lessons/sheet/play_steps.h"
#include "lessons/sheet/sampler.h"
#include "raster/blend.h"

namespace pixelaula::sheet {

QPoint cornerFor(QPointF position, QPoint pivot)
{
    // Round here, and only here: the world keeps its decimals.
    return roundHalfUp(position) - pivot;
}

QPoint Blit::offset() const
{
    const QPointF turned(mirrored ? source.width() - pivot.x() : pivot.x(), pivot.y());
    return roundHalfUp(turned * settings.scale);
}

QRectF Blit::target() const
{
    return {settings.subpixel ? position - offset() : QPointF(cornerFor(position, offset())),
            source.size() * settings.scale};
}

QPointF Blit::sourceOf(QPoint pixel, QPointF corner) const
{
    const QPointF p = (centreOf(pixel) - corner) / settings.scale;
    return source.topLeft() + QPointF(mirrored ? source.width() - p.x() : p.x(), p.y());
}

Rgba Blit::sample(QPointF point) const
{
    return settings.linear ? sampleLinear(atlas, point, settings.premultiplied)
                           : sampleNearest(atlas, point);
}

void drawBlit(PixelBuffer& canvas, const QRect& view, const Blit& blit, Trace& trace)
{
    const QRectF target = blit.target();
    trace.report(steps::pivot, blit.position, blit.offset(), target.topLeft(), target.width(),
                 target.height(), view.x());

    const QRect whole(roundHalfUp(target.topLeft()),
                      roundHalfUp(target.bottomRight()) - QPoint(1, 1));
    const QRect area = whole & QRect({}, view.size());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPointF from = blit.sourceOf({x, y}, target.topLeft());
            const Rgba c = blit.sample(from);
            blendPixel(canvas, view.topLeft() + QPoint(x, y), {c, c.alpha / 255.0});
            trace.report(steps::forAlpha(c.alpha), view.topLeft() + QPoint(x, y), from, c.alpha,
                         view.x(), view.height() + 2);
        }
    }
}

} // namespace pixelaula::sheet
