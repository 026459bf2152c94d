// The fast path of rules/hits.cpp, for the built-in move when nobody is stepping through it.
#pragma once

#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

/// Gives the very same positions. An asteroid keeps its course, so its sine and cosine are kept
/// too.
void moveAsteroidsQuickly(Space& world, Trace& trace);

} // namespace pixelaula::asteroids
