// Making the atlas, once, so that playing is only copying.
#pragma once

#include "lessons/sheet/bench.h"
#include "lessons/sheet/plan.h"

#include <optional>

namespace pixelaula::sheet {

/// One page of the atlas, finished or on its way.
struct Bake {
    /// The imported frame, or else the walker's, made on the bench.
    PixelBuffer makeFrame(const Plan& plan, int i, Trace& trace);

    Recipe recipe;
    Page page;
    // These three are only for explaining the steps.
    QPoint origin; ///< Of the atlas on the canvas.
    Css css = Css::Steps;
    bool premultiplied = false;

    PixelBuffer pixels;
    int frame = 0;              ///< The one being made.
    std::optional<Bench> bench; ///< Only while a frame of the walker is being made.

    int cssEnd = 0; ///< By the right rule, if the atlas is one even row.
    int colours = 0;
    std::vector<Rgba> palette;
    qsizetype pngBytes = 0; ///< Both sizes are measured only in the JPEG experiment.
    qsizetype jpegBytes = 0;
};

} // namespace pixelaula::sheet
