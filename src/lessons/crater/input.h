// What a click does.
#pragma once

#include "engine/lesson.h"
#include "lessons/crater/world.h"

namespace pixelaula::crater {

std::vector<EventKind> eventKinds();
std::vector<Choice> tools();
Events point(const Crater& world, const Pointer& pointer);
Event fireEvent(WeaponKind kind, QPointF impact);

} // namespace pixelaula::crater
