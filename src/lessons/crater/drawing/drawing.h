// What passes over the page.
#pragma once

#include "lessons/crater/world.h"

namespace pixelaula::crater {

void drawHeat(PixelBuffer& canvas, const Crater& world);
/// `t` seconds after it came off.
void drawPiece(PixelBuffer& canvas, const Piece& piece, QPointF centre, double t);
void drawSpecks(PixelBuffer& canvas, const Crater& world);
void drawBar(PixelBuffer& canvas, const QRect& rect, double hpLeft, double hp);

} // namespace pixelaula::crater
