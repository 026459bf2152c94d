// Thousands of asteroids hide one another, and what is hidden need not be drawn.
#pragma once

#include "lessons/asteroids/circle.h"
#include <vector>

namespace pixelaula::asteroids {

/// The indices, in order, of the asteroids that may show. Later ones lie on top.
std::vector<size_t> visibleAmong(const std::vector<Circle>& asteroids);

} // namespace pixelaula::asteroids
