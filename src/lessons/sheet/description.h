// The parts of the lesson's description.
#pragma once

#include "lesson/lesson.h"
#include "lessons/sheet/world.h"

namespace pixelaula::sheet {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> formulas();
Variables facts(const Sheet& world);
std::vector<Overlay> overlays();
std::vector<Handle> handles();
Marks captions(const Sheet& world, std::optional<QPointF> cursor);
std::vector<Illustration> illustrations();
std::vector<Exercise> exercises();
/// The animation for export: with the learner's pivot, and none of the experiments' damage.
atlas::Animation animationOf(const Sheet& world, const Progress& progress);

} // namespace pixelaula::sheet
