// A scene in the form that is cheap to keep many times over: for undo, and for saving later.
#pragma once

#include "engine/event_log.h"

namespace pixelaula {

struct Take {
    Take() = default;
    explicit Take(Scene scene);

    [[nodiscard]] Scene scene() const;
    /// Whether the two worlds are the same before their first tick.
    [[nodiscard]] bool startsLike(const Take& other) const;
    /// Whether a stroke, a shot or some art of this one is missing from `later`.
    [[nodiscard]] bool losesWorkTo(const Take& later) const;

    Scene outline; ///< All of the scene but its events.
    EventLog events;
    int length = 0; ///< How far it has been played, which may be past the tick that it shows.
};

/// The same input with the idle time taken out, so that a run at the limit of ticks can go on.
/// Nothing if even then it would be too long.
std::optional<Take> withoutIdleTime(const Take& take, int ticksToSettle);

} // namespace pixelaula
