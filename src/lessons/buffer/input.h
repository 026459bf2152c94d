// What a click does.
#pragma once

#include "engine/lesson.h"
#include "lessons/buffer/world.h"

namespace pixelaula::buffer {

std::vector<EventKind> eventKinds();
std::vector<Choice> tools();
Events point(const Buffer& world, const Pointer& pointer);
Event strokeEvent(const Stroke& stroke);
Stroke strokeOf(const Event& event);

} // namespace pixelaula::buffer
