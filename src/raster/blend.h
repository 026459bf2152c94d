// Writing one pixel with a brush.
#pragma once

#include "core/maths.h"
#include "core/trace.h"
#include "raster/pixel_buffer.h"

namespace pixelaula {

namespace raster {
// It has no guard and no namespace, because the vector code reads it again for each processor.
#include "raster/rules/blends.h"
} // namespace raster

enum class Blend { Over, Additive };

struct Brush {
    static constexpr double opaqueAlpha = 0.998;

    /// So nearly solid that mixing would change nothing: the colour is simply stored.
    [[nodiscard]] bool isOpaque() const { return alpha >= opaqueAlpha && blend == Blend::Over; }

    Rgba colour; ///< Its own alpha byte is not used.
    double alpha = 1;
    Blend blend = Blend::Over;
};

/// The pixel that the brush leaves on `ground`.
Rgba blended(const Brush& brush, Rgba ground);

void blendPixel(PixelBuffer& buffer, QPoint pixel, const Brush& brush);
/// The same bytes in plain arithmetic, reported as a step.
void blendPixel(PixelBuffer& buffer, QPoint cell, const Brush& brush, Trace& trace);

} // namespace pixelaula
