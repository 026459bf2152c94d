// What a click and the keys do.
#pragma once

#include "engine/lesson.h"
#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

std::vector<EventKind> eventKinds();
Event asteroidEvent(QPointF position, double radius, double rotation);
/// Each key is held from its first tick up to its second.
Events holding(std::initializer_list<std::tuple<const char*, int, int>> keys);
Events point(const Space& world, const Pointer& pointer);
Events steer(const Space& world, const Keys& keys);

} // namespace pixelaula::asteroids
