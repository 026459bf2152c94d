// Scenes in which the snake is led about, so that a rule can be seen at work.
#pragma once

#include "core/scene.h"

namespace pixelaula::snake {

constexpr int ticksOfTour = 480;

/// Round the board, from one target to the next.
Scene tour();
/// Along the middle, between scattered apples.
Scene orchard();
/// A short snake, with a row of apples on its way.
Scene feast();

} // namespace pixelaula::snake
