// Why a pixel has its colour, found by replaying with a trace that watches only that pixel.
#pragma once

#include "engine/listeners.h"
#include "engine/run.h"

namespace pixelaula {

/// A step that tested the pixel, or drew something that changed it.
struct PixelStep {
    [[nodiscard]] QString sentence(const Lesson& lesson, QPoint pixel) const;

    StepRecord record;
    /// For a step about a whole shape: the pixel before it and after it.
    std::optional<std::pair<Rgba, Rgba>> change;
};

/// From when the pixel was last wiped to the end of `ticks` ticks. It has its own copy of the run,
/// so it may work on another thread.
std::vector<PixelStep> pixelHistory(Run run, int ticks, QPoint pixel,
                                    const Progress& progress = {});

} // namespace pixelaula
