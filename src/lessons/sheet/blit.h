// Copying one frame of the atlas to the view.
#pragma once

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

    // Only for explaining it.
    int frame = 0;
    QPoint pageCorner; ///< Where these pixels begin in the whole atlas.
    QPoint origin;     ///< Where the whole atlas begins on the canvas.
    QPoint viewCorner;
    bool isAsBaked = false;
};

} // namespace pixelaula::sheet
