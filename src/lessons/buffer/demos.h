#pragma once

#include "lessons/buffer/world.h"

namespace pixelaula::buffer {

void drawDemo(PixelBuffer& canvas, const Buffer& world, Trace& trace);

/// Three overlapping discs on an opaque ground.
void drawMixing(PixelBuffer& canvas, QPointF centre, Brush brush, Trace& trace);
constexpr Rgba mixingGround{40, 44, 64};

/// Two shapes that are compared stand this far to each side of the centre, this many times
/// larger than the brush.
QPointF comparisonOffset(const Settings& settings);
constexpr double comparisonZoom = 4;

} // namespace pixelaula::buffer
