// Each question is a small scene. Its answer comes from the rules that run that scene.
#pragma once

#include "lessons/asteroids/description.h"

namespace pixelaula::asteroids {

// shot_questions.cpp
Question askMove(Random random);
Question askGap(Random random);
Question askOutcome(Random random);
Question askFan(Random random);

// wave_questions.cpp
Question askHits(Random random);
Question askDesign(Random random);

} // namespace pixelaula::asteroids
