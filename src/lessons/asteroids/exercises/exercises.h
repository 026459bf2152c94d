// Each question is a small scene. Its answer comes from the rules that run that scene.
#pragma once

#include "engine/rehearsal.h"
#include "lessons/asteroids/explain/explain.h"

namespace pixelaula::asteroids {

std::vector<Exercise> exercises();

// In challenges.cpp.
std::vector<Challenge> challenges();
Project project();

// In shot_questions.cpp.
Question askMove(Random random);
Question askGap(Random random);
Question askOutcome(Random random);
Question askFan(Random random);

// In wave_questions.cpp.
Question askHits(Random random);
Question askDesign(Random random);

} // namespace pixelaula::asteroids
