// The picture, from the back to the front.
#pragma once

#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

/// Which of `count` frames an animation shows at that time.
int frameAt(double seconds, double frameRate, size_t count);
/// The width at which a circle's sprite is drawn.
double spriteWidth(double radius);

void drawSpace(PixelBuffer& canvas, const Space& world, Trace& trace);
/// Names what shows at that pixel.
QString shapeAt(const Space& world, QPoint pixel);

} // namespace pixelaula::asteroids
