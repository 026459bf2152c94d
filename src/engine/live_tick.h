// One tick with a learner at the controls.
#pragma once

#include "engine/timeline.h"

namespace pixelaula {

struct LiveInput {
    [[nodiscard]] bool isHandsOff() const { return keys == Keys() && pointers.empty(); }

    Keys keys;
    std::vector<Pointer> pointers;
};

/// What the lesson makes of that input in the timeline's next tick.
Events eventsFor(const Timeline& timeline, const LiveInput& input);

/// At the limit of ticks, a game starts again with its sliders and art, and a picture stays as it
/// is while its clock goes back. Returns whether the timeline was at the limit.
bool makeRoomForTick(Timeline& timeline);

/// Whether nothing has moved for a while, and nothing will. Then the clock may wait for input, so
/// that a window left open neither drains a battery nor uses up its ticks.
bool isAtRest(const Timeline& timeline);

} // namespace pixelaula
