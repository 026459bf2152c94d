// The record of a run: its input, and enough stored copies to reach any tick quickly.
#pragma once

#include "core/progress.h"
#include "lesson/checkpoints.h"
#include "lesson/lesson.h"

#include <utility>

namespace pixelaula {

/// The last of the sorted `ticks` that is not after `tick`.
std::optional<int> latestOf(const std::vector<int>& ticks, int tick);

class Run {
public:
    /// Throws Error for a scene that does not suit the lesson.
    Run(const Lesson& lesson, Scene scene);

    [[nodiscard]] const Lesson& lesson() const { return *m_lesson; }
    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// How many ticks there are to scrub over.
    [[nodiscard]] int length() const;
    [[nodiscard]] qsizetype historyBytes() const { return m_checkpoints.bytes(); }

    /// Brings `world` (which may be null) to the end of `ticks` ticks, by the shortest replay.
    void bring(std::unique_ptr<World>& world, int ticks, const Progress& progress = {});
    /// Runs the world's next tick.
    void runNext(std::unique_ptr<World>& world, Trace& trace) const;

    /// Drops everything from `tick` on, and gives that tick these events.
    void branch(int tick, Events events);
    /// Puts `set` first in `tick`, in place of any later change to the same parameter, and drops
    /// everything after `lastTick`.
    void insertSet(Event set, int tick, int lastTick);

    /// The ticks so far in which something was announced, and those in which the picture was wiped.
    [[nodiscard]] const std::vector<int>& eventfulTicks() const { return m_eventful; }
    [[nodiscard]] const std::vector<int>& wipedTicks() const { return m_wiped; }

private:
    void forgetFrom(int tick);
    void dropEventsFrom(int tick);

    const Lesson* m_lesson;
    Scene m_scene;
    Checkpoints m_checkpoints;
    int m_explored = 0; ///< Ticks that have been run at least once.
    std::vector<int> m_eventful;
    std::vector<int> m_wiped;
};

/// A lesson's own world at the end of the scene's last tick: where an exercise reads its answer.
template <class OwnWorld>
OwnWorld worldAtEnd(const Lesson& lesson, const Scene& scene)
{
    std::unique_ptr<World> world;
    Run(lesson, scene).bring(world, scene.ticks);
    return static_cast<const OwnWorld&>(*world);
}

} // namespace pixelaula
