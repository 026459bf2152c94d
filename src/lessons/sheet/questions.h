// The exercises. Each reads its answer from a run of the scene that "Show me" opens.
#pragma once

#include "lessons/sheet/description.h"

namespace pixelaula::sheet {

/// The world at the end of the scene's last tick.
Sheet worldOf(const Scene& scene);

Question askAtlasSize(Random random);
Question askFramePlace(Random random);
Question askCssEnd(Random random);
Question askFrameNow(Random random);
Question askCorner(Random random);
Question askOutline(Random random);
Question askHalo(Random random);

} // namespace pixelaula::sheet
