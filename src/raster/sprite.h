// Drawing a rectangle of a sheet somewhere else: moved, turned and scaled, with no smoothing.
#pragma once

#include "raster/pixel_buffer.h"

namespace pixelaula {

struct Sprite {
    QRect source;        ///< In the sheet.
    QPointF centre;      ///< On the canvas.
    QSizeF size;         ///< On the canvas, before turning.
    double rotation = 0; ///< Clockwise, in radians.
    double alpha = 1;
};

/// The sheet's pixel that the sprite puts on `pixel` of the canvas; transparent if there is none.
Rgba spritePixel(const PixelBuffer& sheet, const Sprite& sprite, QPoint pixel);
void drawSprite(PixelBuffer& canvas, const PixelBuffer& sheet, const Sprite& sprite);

} // namespace pixelaula
