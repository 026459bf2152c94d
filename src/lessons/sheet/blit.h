// Copying one frame of the atlas to the view.
#pragma once

#include "core/trace.h"
#include "lessons/sheet/settings.h"
#include "raster/pixel_buffer.h"

namespace pixelaula::sheet {

struct Blit {
    /// The pivot's offset from the corner, as drawn.
    [[nodiscard]] QPoint offset() const;
    /// In the view.
    [[nodiscard]] QRectF target() const;
    /// The point of the atlas that lands in the middle of a pixel of the view.
    [[nodiscard]] QPointF sourceOf(QPoint pixel, QPointF corner) const;
    [[nodiscard]] Rgba sample(QPointF point) const;

    const Settings& settings;
    PixelBuffer atlas;
    QRectF source;
    QPoint pivot;
    QPointF position;
    bool mirrored = false;
};

QPoint cornerFor(QPointF position, QPoint pivot);
void drawBlit(PixelBuffer& canvas, const QRect& view, const Blit& blit, Trace& trace);

} // namespace pixelaula::sheet
