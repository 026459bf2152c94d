// Writing one pixel with a brush.
#pragma once

#include "core/trace.h"
#include "raster/pixel_buffer.h"

#include <algorithm>

namespace pixelaula {

namespace rules {
using std::min;
#include "raster/blend_rules.h"
} // namespace rules

enum class Blend { Over, Additive };

struct Brush {
    /// So nearly solid that mixing would change nothing: the colour is simply stored.
    [[nodiscard]] bool isOpaque() const { return alpha >= 0.998 && blend == Blend::Over; }

    Rgba colour; ///< Its own alpha byte is not used.
    double alpha = 1;
    Blend blend = Blend::Over;
};

/// What the brush makes of `ground`, before the channels are rounded.
inline rules::Colour<double> exactBlend(const Brush& brush, const rules::Colour<double>& ground)
{
    const rules::Colour<double> source{1.0 * brush.colour.red, 1.0 * brush.colour.green,
                                       1.0 * brush.colour.blue, brush.isOpaque() ? 1 : brush.alpha};
    if (source.alpha <= 0) {
        return ground;
    }
    return brush.blend == Blend::Over ? rules::over(source, ground, 1.0)
                                      : rules::additive(source, ground, 1.0, 255.0);
}

/// The pixel that the brush leaves on `ground`.
Rgba blended(const Brush& brush, Rgba ground);

void blendPixel(PixelBuffer& buffer, QPoint pixel, const Brush& brush);
/// The same, reported as a step.
void blendPixel(PixelBuffer& buffer, QPoint pixel, const Brush& brush, Trace& trace);

} // namespace pixelaula
