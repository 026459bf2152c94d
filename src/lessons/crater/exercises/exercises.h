// The exercises. Each runs a scene, and reads its answer from the world.
#pragma once

#include "engine/rehearsal.h"
#include "lessons/crater/explain/explain.h"
#include "lessons/crater/input.h"

namespace pixelaula::crater {

std::vector<Exercise> exercises();
std::vector<Challenge> challenges();
Project project();

// In hole_questions.cpp.
Question askCarvedCells(Random random);
Question askTunnel(Random random);

// In damage_questions.cpp.
Question askHitPoints(Random random);
Question askSplash(Random random);
Question askWhichShot(Random random);
Question askToughCard(Random random);

} // namespace pixelaula::crater
