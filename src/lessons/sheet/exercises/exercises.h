// The exercises. Each reads its answer from a run of the scene that "Show me" opens.
#pragma once

#include "engine/rehearsal.h"
#include "lessons/sheet/explain/explain.h"

namespace pixelaula::sheet {

std::vector<Exercise> exercises();
std::vector<Challenge> challenges();
Project project();

Question askAtlasSize(Random random);
Question askFramePlace(Random random);
Question askCssEnd(Random random);
Question askFrameNow(Random random);
Question askCorner(Random random);
Question askOutline(Random random);
Question askHalo(Random random);

} // namespace pixelaula::sheet
