// A student's reach can have any shape, so its edge is found by asking the rule.
#pragma once

#include "lessons/snake/world.h"

namespace pixelaula::snake {

/// Points round the part of the board where the head would eat a new apple.
std::vector<QPointF> reachEdge(const Snake& snake);

} // namespace pixelaula::snake
