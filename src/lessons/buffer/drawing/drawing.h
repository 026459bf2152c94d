// Where the demos' discs stand.
#pragma once

#include "lessons/buffer/world.h"

namespace pixelaula::buffer {

constexpr Rgba mixingGround{40, 44, 64};
/// It paints that ground, by the same rules.
Brush groundUnder(const Brush& brush);
/// Three overlapping discs on an opaque ground.
void drawMixing(PixelBuffer& canvas, QPointF centre, Brush brush, Trace& trace);
/// A pixel that only the first of the three covers. A tiny buffer may have none.
std::optional<QPoint> pixelOfFirstMixed(const Buffer& world);

// Of two discs that are compared.
QPoint leftCentre(const Buffer& world);
QPoint rightCentre(const Buffer& world);

} // namespace pixelaula::buffer
