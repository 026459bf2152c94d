// The fast path of rules/carve.cpp, for the built-in edge, when nobody is stepping through it.
#pragma once

#include "lessons/crater/world.h"

namespace pixelaula::crater {

/// Takes the same cells in the same order.
void carveQuickly(Crater& world, const Hole& hole);

} // namespace pixelaula::crater
