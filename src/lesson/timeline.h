// A place in a run: the end of a tick, or one step within it. All movement is by replay.
#pragma once

#include "lesson/listeners.h"
#include "lesson/run.h"

namespace pixelaula {

class Timeline {
public:
    /// Runs the scene to its last tick, and to its step if it has one. Throws Error.
    Timeline(const Lesson& lesson, const Scene& scene, const Progress& progress = {});

    [[nodiscard]] const Lesson& lesson() const { return m_run.lesson(); }
    [[nodiscard]] const Run& run() const { return m_run; }
    [[nodiscard]] const World& world() const { return m_step ? *m_halfway : *m_world; }
    [[nodiscard]] const World& worldAfterTick() const { return *m_world; }
    [[nodiscard]] const PixelBuffer& canvas() const { return m_canvas; }
    [[nodiscard]] QJsonObject state() const { return world().state(m_canvas); }
    /// How many ticks have begun. The current tick is the last of them.
    [[nodiscard]] int ticks() const { return m_world->tick; }
    /// The scene that reopens at this place.
    [[nodiscard]] Scene scene();

    /// To the end of that many ticks.
    void seek(int ticks, const Progress& progress = {});
    /// Runs the next tick. Input, if there is any, starts a new future.
    void advance(Events input = {});
    /// Changes a parameter that needs no restart, and redoes the same tick or step.
    void set(const Parameter& parameter, double value);

    /// The step shown, if the place is within a tick.
    [[nodiscard]] const std::optional<StepRecord>& step() const { return m_step; }
    /// The steps of the current tick.
    const Survey& survey();
    void showStep(qint64 index);
    /// Falls back to the item's operation, and then to the end of the tick.
    void showStep(const StepAddress& address);
    [[nodiscard]] StepAddress address();

private:
    std::unique_ptr<World> worldBeforeTick();
    void listenToTick(TraceListener& listener);

    Run m_run;
    std::unique_ptr<World> m_world;   ///< At the end of the current tick.
    std::unique_ptr<World> m_before;  ///< At its start, once that has been needed.
    std::unique_ptr<World> m_halfway; ///< At the step shown.
    PixelBuffer m_canvas;
    std::optional<Survey> m_survey;
    std::optional<StepRecord> m_step;
    /// Kept while a slider moves, so that a cell which leaves the hole and returns is found again.
    std::optional<StepAddress> m_pinned;
};

} // namespace pixelaula
