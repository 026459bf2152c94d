// The parts of the lesson's description.
#pragma once

#include "lesson/lesson.h"
#include "lessons/buffer/world.h"

namespace pixelaula::buffer {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> formulas();
Variables facts(const Buffer& world);
std::vector<Illustration> illustrations();
std::vector<Exercise> exercises();
std::vector<Racer> racers(const Buffer& world);

} // namespace pixelaula::buffer
