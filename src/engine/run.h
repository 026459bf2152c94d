// The record of a run: its input, and enough stored copies to reach any tick quickly.
#pragma once

#include "core/progress.h"
#include "engine/checkpoints.h"
#include "engine/lesson.h"
#include "engine/take.h"

#include <utility>

namespace pixelaula {

/// The last of the sorted `ticks` that is not after `tick`.
std::optional<int> latestOf(const QList<int>& ticks, int tick);

/// Cheap to copy, however long it is.
class Run {
public:
    /// Throws Error for a scene that does not suit the lesson.
    Run(const Lesson& lesson, const Scene& scene);

    [[nodiscard]] const Lesson& lesson() const { return *m_lesson; }
    /// With its length. Its place is whichever the run was made with.
    [[nodiscard]] const Take& take() const { return m_take; }
    /// How many ticks there are to scrub over.
    [[nodiscard]] int length() const { return std::max(m_take.length, m_take.events.end()); }
    [[nodiscard]] qsizetype historyBytes() const { return m_checkpoints.bytes(); }

    /// Brings `world` (which may be null) to the end of `ticks` ticks, by the shortest replay.
    void bring(std::unique_ptr<World>& world, int ticks, const Progress& progress = {});
    /// Runs the world's next tick.
    void runNext(std::unique_ptr<World>& world, Trace& trace) const;

    /// Becomes that run of the same lesson, and keeps the stored copies that still hold.
    void become(const Take& take);
    /// Drops everything from `tick` on, and gives that tick these events.
    void branch(int tick, Events events);
    /// Puts `set` first in `tick`, in place of any later change to the same setting, and drops
    /// everything after `lastTick`.
    void insertSet(const Event& set, int tick, int lastTick);

    /// The ticks so far in which something was announced, and those in which the picture was wiped.
    [[nodiscard]] const QList<int>& eventfulTicks() const { return m_eventful; }
    [[nodiscard]] const QList<int>& wipedTicks() const { return m_wiped; }

private:
    Run(const Lesson& lesson, Take take);
    void forgetFrom(int tick);

    const Lesson* m_lesson;
    Take m_take;
    Checkpoints m_checkpoints;
    int m_explored = 0; ///< Ticks that have been run at least once.
    QList<int> m_eventful;
    QList<int> m_wiped;
};

} // namespace pixelaula
