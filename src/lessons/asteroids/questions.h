// Each question is a small scene. Its answer comes from the rules that run that scene.
#pragma once

#include "lessons/asteroids/description.h"

namespace pixelaula::asteroids {

/// The scene, stopped at that step, with one formula in view.
Setup shownAt(Scene scene, const StepAddress& step, const QString& formula);

// shot_questions.cpp
Question askMove(Random random);
Question askGap(Random random);
Question askOutcome(Random random);
Question askFan(Random random);

// wave_questions.cpp
Question askHits(Random random);
Question askDesign(Random random);

} // namespace pixelaula::asteroids
