// The exercises. Each runs a scene, and reads its answer from the world.
#pragma once

#include "engine/rehearsal.h"
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/input.h"

namespace pixelaula::snake {

std::vector<Exercise> exercises();
std::vector<Challenge> challenges();
Project project();

/// A scene with these parameters and no random apples, after that many ticks.
Scene quietScene(QJsonObject params, int ticks = 0);

// In geometry_questions.cpp.
Question askEnd(Random random);
Question askJoint(Random random);
Question askCrossing(Random random);

// In game_questions.cpp.
Question askWall(Random random);
Question askScore(Random random);
Question askTuning(Random random);

} // namespace pixelaula::snake
