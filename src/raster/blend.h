// Writing one pixel with a brush.
#pragma once

#include "core/formula/rule.h"
#include "core/maths.h"
#include "core/trace.h"
#include "raster/pixel_buffer.h"
#include "raster/rules/shapes.h"

namespace pixelaula {

namespace raster {
// It has no guard and no namespace, because the vector code reads it again for each processor.
#include "raster/rules/blends.h"
} // namespace raster

enum class Blend { Over, Additive };

/// The formulas of a brush that a student may replace.
struct BrushRules {
    Rule<raster::isInside<double, double, double>> isInside;
    Rule<raster::over<double, double, double, double, double>> over;
    Rule<raster::additive<double, double, double, double, double>> additive;
};

inline const BrushRules builtInRules{};

struct Brush {
    static constexpr double opaqueAlpha = 0.998;

    /// So nearly solid that mixing would change nothing: the colour is simply stored.
    [[nodiscard]] bool isOpaque() const { return alpha >= opaqueAlpha && blend == Blend::Over; }

    /// What it makes of a pixel's alpha `pa`.
    [[nodiscard]] double newAlpha(double pa) const
    {
        return blend == Blend::Over ? raster::overAlpha(alpha, pa)
                                    : raster::additiveAlpha(alpha, pa);
    }

    /// The student's rule for its kind of blend, or null.
    [[nodiscard]] const TypedRule* ownBlend() const
    {
        return (blend == Blend::Over ? rules->over.typed : rules->additive.typed).get();
    }

    Rgba colour; ///< Its own alpha byte is not used.
    double alpha = 1;
    Blend blend = Blend::Over;
    const BrushRules* rules = &builtInRules;
    double t = 0; ///< The time in seconds, which only a student's rule can use.
};

/// The pixel that the brush leaves on `ground`, by the built-in rules.
Rgba blended(const Brush& brush, Rgba ground);
/// The same by `ownBlend`, which it must have.
Rgba blendedByOwnRule(const Brush& brush, Rgba ground, QPoint cell);

void blendPixel(PixelBuffer& buffer, QPoint pixel, const Brush& brush);
/// The same bytes in plain arithmetic, or by a student's rule, reported as a step.
void blendPixel(PixelBuffer& buffer, QPoint cell, const Brush& brush, Trace& trace);

} // namespace pixelaula
