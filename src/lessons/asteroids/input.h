// What a click and the keys do.
#pragma once

#include "engine/lesson.h"
#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

std::vector<EventKind> eventKinds();
Events point(const Space& world, const Pointer& pointer);
Events steer(const Space& world, const Keys& keys);

} // namespace pixelaula::asteroids
