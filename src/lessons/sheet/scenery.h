// The evening that the walker walks through. It is dark, so that a halo has nowhere to hide.
#pragma once

#include "lessons/sheet/stage.h"

namespace pixelaula::sheet {

void drawScenery(PixelBuffer& canvas, const Stage& stage, int clock);

} // namespace pixelaula::sheet
