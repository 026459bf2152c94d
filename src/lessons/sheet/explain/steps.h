// How the lesson's algorithms explain themselves. Each line starts with an operation.
#pragma once

#include "core/step.h"
#include "raster/pixel_buffer.h"

#include <bit>

namespace pixelaula::sheet::steps {

// In atlas_steps.cpp.
extern const Step bake;
extern const Step place, rowEnd;
extern const Step finish, reduced, matted, bled, compressed, counted;

// In frame_steps.cpp.
extern const Step pose, knee, elbow;
extern const Step smooth, part;
extern const Step coverage, solid, empty;
extern const Step light, highlight, shade, inner;
extern const Step outline, edge, clear;

// In play_steps.cpp.
extern const Step choose, byRate, byDuration, held;
extern const Step show, scenery, shownFrame, shownPadding, numbers, palette;
extern const Step pivot, copied, mixed, skipped, loupe;

inline Rgba colourOf(const Variables& v, const QString& name)
{
    return std::bit_cast<Rgba>(v.colour(name));
}

} // namespace pixelaula::sheet::steps
