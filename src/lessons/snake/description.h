// The parts of the lesson's description.
#pragma once

#include "lesson/lesson.h"
#include "lessons/snake/world.h"

namespace pixelaula::snake {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> formulas();
std::vector<Overlay> overlays();
Variables facts(const Snake& snake);
std::vector<Illustration> illustrations();
std::vector<Exercise> exercises();

Event eventAt(const QString& action, QPointF point, int tick = 0);
Events point(const Snake& snake, const Pointer& pointer);
Events steer(const Snake& snake, const Keys& keys);

/// The segment behind the neck whose middle is nearest to the head's, or null if there is none.
const Segment* nearestToHead(const Snake& snake);

} // namespace pixelaula::snake
