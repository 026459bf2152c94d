// What the canvas shows.
#pragma once

#include "lessons/sheet/world.h"

namespace pixelaula::sheet {

/// The room that the canvas needs while a frame is on the bench.
QSize benchSize(int frameSize);
/// The picture on a chequered ground. With `reveal`, every other square shows the colour that
/// transparent pixels hide.
PixelBuffer onChequers(const PixelBuffer& picture, int square, bool reveal = false);
/// The part of the canvas that the loupe covers.
QRect loupePlace(const Sheet& world);
void drawLesson(PixelBuffer& canvas, const Sheet& world, Trace& trace);

} // namespace pixelaula::sheet
