// How the snake lies at the start, and after a change of length.
#pragma once

#include "lessons/snake/world.h"

namespace pixelaula::snake {

/// The chain and the target before the first tick.
void layOut(Snake& snake);
/// Gives every segment a new length. The shape stays, and so does the head's start.
void stretch(Chain& chain, double length);

} // namespace pixelaula::snake
