// The exercises. Each runs a scene, and reads its answer from the world.
#pragma once

#include "lessons/crater/description.h"

namespace pixelaula::crater {

/// A scene of one tick with those shots in it.
Scene sceneWith(const QJsonObject& params, const Events& shots);
Crater outcomeOf(const Scene& scene);

// In hole_questions.cpp.
Question askCarvedCells(Random random);
Question askTunnel(Random random);

// In damage_questions.cpp.
Question askHitPoints(Random random);
Question askSplash(Random random);
Question askWhichShot(Random random);
Question askToughCard(Random random);

} // namespace pixelaula::crater
