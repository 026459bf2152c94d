// The lesson's exercises. Each paints its case on a blank buffer, and reads the answer from it.
#pragma once

#include "engine/rehearsal.h"
#include "lessons/buffer/explain/explain.h"
#include "lessons/buffer/input.h"
#include "raster/disc.h"

namespace pixelaula::buffer {

std::vector<Exercise> exercises();
std::vector<Challenge> challenges();
Project project();

Question askIndex(Random random);
Question askPlace(Random random);
Question askWord(Random random);
Question askColour(Random random);
Question askDisc(Random random);
Question askDither(Random random);
Question askOver(Random random);
Question askAdditive(Random random);

/// A blank buffer that gets `strokes`, with its sliders left where the last one had them.
Rehearsal<Buffer> painted(QSize size, const std::vector<Stroke>& strokes);
Setup lookingAt(const QRect& cells, Setup setup);
/// x, y, x, y, ... for each cell of `area` that passes.
Answer cellsWhere(const QRect& area, const std::function<bool(QPoint)>& passes);
/// The grid of `cells`, with its columns' and rows' numbers.
Figure numberedGrid(const QRect& cells);

} // namespace pixelaula::buffer
