// A run's input, in the order of its ticks.
#pragma once

#include "core/scene.h"

#include <span>

namespace pixelaula {

/// Copies share all that they have in common, so each step of the undo history can hold one.
class EventLog {
public:
    EventLog() = default;
    explicit EventLog(Events events);

    [[nodiscard]] Events all() const;
    [[nodiscard]] std::span<const Event> at(int tick) const;
    /// The tick after the last event, or 0.
    [[nodiscard]] int end() const;
    /// The last stroke, shot or key. Null if there is none.
    [[nodiscard]] const Event* lastAction() const;
    /// The first tick in which the two differ, if there is one.
    [[nodiscard]] std::optional<int> firstDifference(const EventLog& other) const;

    /// Its tick must be no earlier than the last one's.
    void append(Event event);
    /// Takes out the events of that tick and of all later ones, and returns them.
    Events takeFrom(int tick);

private:
    using Chunk = QList<Event>; ///< Never empty. No tick's events lie in two.

    /// The first chunk that has events of that tick or a later one.
    [[nodiscard]] qsizetype chunkFrom(int tick) const;

    QList<Chunk> m_chunks;
};

} // namespace pixelaula
