// The lesson's exercises. Each paints its case on a blank buffer, and reads the answer from it.
#pragma once

#include "lessons/buffer/description.h"
#include "raster/disc.h"

namespace pixelaula::buffer {

Question askIndex(Random random);
Question askPlace(Random random);
Question askWord(Random random);
Question askColour(Random random);
Question askDisc(Random random);
Question askDither(Random random);
Question askOver(Random random);
Question askAdditive(Random random);

/// A blank buffer that gets `strokes`, stopped at `step`, with one formula in view.
Setup paintedSetup(QSize size, Events strokes, StepAddress step, const QString& formula);
/// What the setup's scene has painted by its end.
PixelBuffer paintOf(const Setup& setup);
/// x, y, x, y, ... for each cell of `area` that passes.
Answer cellsWhere(const QRect& area, const std::function<bool(QPoint)>& passes);
/// The grid of `cells`, with its columns' and rows' numbers.
Figure numberedGrid(const QRect& cells);

} // namespace pixelaula::buffer
