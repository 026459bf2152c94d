// Gathering the steps of a run, to check each as a student would meet it.
#pragma once

#include "engine/timeline.h"

namespace pixelaula::testing {

/// Of the scene's last tick, the run's last, and the eventful ones. Of a long run of one kind of
/// step there are only some.
std::vector<StepRecord> stepsOf(const Timeline& timeline, int ticksOfScene);

} // namespace pixelaula::testing
