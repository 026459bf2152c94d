// What the mouse and the keys do.
#pragma once

#include "engine/lesson.h"
#include "lessons/snake/world.h"

namespace pixelaula::snake {

Event eventAt(const QString& action, QPointF point, int tick = 0);
Events point(const Snake& snake, const Pointer& pointer);
Events steer(const Snake& snake, const Keys& keys);

} // namespace pixelaula::snake
