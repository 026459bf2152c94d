#pragma once

#include "lessons/buffer/world.h"

namespace pixelaula::buffer {

/// How far a typical particle travels before it dies.
double flightDistance(double speed, double life);
void drawParticles(PixelBuffer& canvas, const Buffer& world, Trace& trace);

} // namespace pixelaula::buffer
