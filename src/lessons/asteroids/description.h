// The parts of the lesson's description.
#pragma once

#include "lesson/lesson.h"
#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> formulas();
std::vector<Overlay> overlays();
Variables facts(const Space& world);
std::vector<Illustration> illustrations();
std::vector<Exercise> exercises();

} // namespace pixelaula::asteroids
