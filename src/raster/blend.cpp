// One pixel: read what is there, mix the brush into it, write the result back.
#include "raster/blend.h"

#include "raster/steps.h"
#include "raster/vector_paint.h"

namespace pixelaula {

Rgba blended(const Brush& brush, Rgba ground)
{
    return brush.alpha <= 0 ? ground : paintOne(brush, ground);
}

void blendPixel(PixelBuffer& buffer, QPoint pixel, const Brush& brush)
{
    buffer.set(pixel, blended(brush, buffer.at(pixel)));
}

void blendPixel(PixelBuffer& buffer, QPoint pixel, const Brush& brush, Trace& trace)
{
    if (!buffer.contains(pixel) || brush.alpha <= 0) {
        return;
    }
    const Rgba ground = buffer.at(pixel);
    const Rgba result = blended(brush, ground);
    buffer.set(pixel, result);
    trace.report(raster::steps::forBrush(brush), pixel, brush.alpha, brush.colour.packed(),
                 ground.packed(), result.packed());
}

} // namespace pixelaula
