// Explosions: a glow, sparks, and a trail for each fragment.
#pragma once

#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

void drawBlasts(PixelBuffer& canvas, const Space& world);

} // namespace pixelaula::asteroids
