// What the mouse and the keys do.
#pragma once

#include "engine/lesson.h"
#include "lessons/sheet/world.h"

namespace pixelaula::sheet {

std::vector<EventKind> eventKinds();
Events point(const Sheet& world, const Pointer& pointer);
Events steer(const Sheet& world, const Keys& keys);

} // namespace pixelaula::sheet
