// How the lesson's operations explain themselves. Each is followed by its items.
#pragma once

#include "core/step.h"

namespace pixelaula::asteroids::steps {

// flight_steps.cpp
extern const Step aim, ship, moved, wrappedRound;
extern const Step fire, noFire;
extern const Step shots, aged, expired;
extern const Step draw, sprite;

/// The step for a move that led to `next`, and ended at `position`.
const Step& forMove(QPointF next, QPointF position);

// asteroid_steps.cpp
extern const Step wave, spawned, noWave;
extern const Step asteroid, missed, hit;
extern const Step split, fragment, crumble;
extern const Step crash, safe, crashed;

} // namespace pixelaula::asteroids::steps
