// One pixel: read what is there, mix the brush into it, write the result back.
#include "raster/channels.h"
#include "raster/steps.h"

namespace pixelaula {

using namespace raster;

void blendPixel(PixelBuffer& buffer, QPoint cell, const Brush& brush,
                Trace& trace)
{
    const double a = brush.alpha;
    if (!buffer.contains(cell) || a <= 0) {
        return;
    }
    const Rgba ground = buffer.at(cell);
    const double pa = ground.alpha / 255.0;
    // Red, green and blue go through the same formula, side by side.
    const Channels c = channelsOf(brush.colour);
    const Channels p = channelsOf(ground);

    if (brush.ownBlend() != nullptr) {
        buffer.set(cell, blendedByOwnRule(brush, ground, cell));
        trace.report(brush.blend == Blend::Over ? steps::mixed : steps::added,
                     "cell", cell, "c", c.red, "a", a, "p", p.red, "pa", pa,
                     "A", brush.newAlpha(pa), "x", cell.x(), "y", cell.y(), "t",
                     brush.t, "colour", brush.colour, "before", ground, "after",
                     buffer.at(cell));
    } else if (brush.isOpaque()) {
        buffer.set(cell, rgba(c.red, c.green, c.blue));
        trace.report(steps::stored, "cell", cell, "x", cell.x(), "y", cell.y(),
                     "w", buffer.width(), "after", buffer.at(cell));
    } else if (brush.blend == Blend::Over) {
        const double A = overAlpha(a, pa);
        buffer.set(cell, toBytes(over(c, a, p, pa, A), A, brush, ground));
        trace.report(steps::mixed, "cell", cell, "c", c.red, "a", a, "p", p.red,
                     "pa", pa, "A", A, "x", cell.x(), "y", cell.y(), "t",
                     brush.t, "colour", brush.colour, "before", ground, "after",
                     buffer.at(cell));
    } else {
        const double A = additiveAlpha(a, pa);
        buffer.set(cell, toBytes(additive(c, a, p, pa, A), A, brush, ground));
        trace.report(steps::added, "cell", cell, "c", c.red, "a", a, "p", p.red,
                     "pa", pa, "A", A, "x", cell.x(), "y", cell.y(), "t",
                     brush.t, "colour", brush.colour, "before", ground, "after",
                     buffer.at(cell));
    }
}

} // namespace pixelaula
