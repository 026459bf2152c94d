// Moving through the steps of a run, forwards and backwards, across ticks.
#pragma once

#include "engine/timeline.h"

namespace pixelaula {

enum class Move {
    NextStep,
    PreviousStep,
    NextNew, ///< To the next kind of step that this tick has not had yet; or else the next event.
    PreviousNew,
    NextOperation, ///< Over the rest of this operation.
    PreviousOperation,
    Out, ///< From an item to the end of its operation; from there to the end of the tick.
    NextEvent,
    PreviousEvent,
    LastEvent, ///< To the last thing that happened, or else to the start of this tick.
};

/// Returns false, and stays, when there is nowhere to go.
bool navigate(Timeline& timeline, Move move);
/// To a step of that kind: in this tick if it has one, and otherwise in a tick nearby.
bool navigate(Timeline& timeline, const Step& kind);

} // namespace pixelaula
