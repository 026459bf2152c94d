// Moving along, and choosing the frame.
#pragma once

#include "lessons/sheet/world.h"

namespace pixelaula::sheet {

constexpr int jumpTicks = 36;

double nextPosition(double x, double velocity);
int frameAt(double t, int fps, int frames);
void walk(Sheet& world, Trace& trace);

} // namespace pixelaula::sheet
