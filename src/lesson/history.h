// Why a pixel has its colour, found by replaying with a trace that watches only that pixel.
#pragma once

#include "lesson/listeners.h"
#include "lesson/run.h"

namespace pixelaula {

/// Each step about the pixel, from when it was last wiped to the end of `ticks` ticks.
/// It has its own copy of the run, so it may work on another thread.
std::vector<StepRecord> pixelHistory(Run run, int ticks, QPoint pixel,
                                     const Progress& progress = {});

} // namespace pixelaula
