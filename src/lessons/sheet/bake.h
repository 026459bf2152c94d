// Making the atlas, once, so that playing is only copying.
#pragma once

#include "lessons/sheet/bench.h"
#include "lessons/sheet/plan.h"

#include <optional>

namespace pixelaula::sheet {

/// One page of the atlas, finished or on its way.
struct Bake {
    Recipe recipe;
    Page page;
    QPoint origin; ///< Of the atlas on the canvas, for the marks of the steps.
    PixelBuffer pixels;
    int frame = 0;              ///< The one being made.
    std::optional<Bench> bench; ///< Only while a frame of the walker is being made.

    int colours = 0;
    std::vector<Rgba> palette;
    qsizetype pngBytes = 0; ///< Both sizes are measured only in the JPEG experiment.
    qsizetype jpegBytes = 0;
};

void bakeWalker(Bench& bench, const Recipe& recipe, int i, Trace& trace);
void bakePage(Bake& bake, const Plan& plan, Trace& trace);
void finishPage(Bake& bake, Trace& trace);

} // namespace pixelaula::sheet
