// A place in a run: the end of a tick, or one step within it. All movement is by replay.
#pragma once

#include "engine/listeners.h"
#include "engine/step_kinds.h"
#include "engine/target_run.h"

namespace pixelaula {

/// A copy costs about as much as one world, and can be moved on by another thread.
class Timeline {
public:
    /// Runs the scene to its last tick, and to its step if it has one. Throws Error.
    Timeline(const Lesson& lesson, const Scene& scene, Progress progress = {});

    /// Every replay from now on reports there. One that is cancelled leaves this copy unusable.
    void setProgress(Progress progress) { m_progress = std::move(progress); }
    /// A canvas that nobody looks at any more. Drawing on it saves copying the one in view.
    void setSpare(PixelBuffer spare) { m_spare = std::move(spare); }

    [[nodiscard]] const Lesson& lesson() const { return m_run.lesson(); }
    [[nodiscard]] const Run& run() const { return m_run; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }
    [[nodiscard]] const World& world() const { return m_step ? *m_halfway : *m_world; }
    [[nodiscard]] const World& worldAfterTick() const { return *m_world; }
    [[nodiscard]] const PixelBuffer& canvas() const { return m_canvas; }
    [[nodiscard]] QJsonObject state() const { return world().state(m_canvas); }
    [[nodiscard]] const Target& target() const { return m_run.take().outline.target; }
    /// Null outside a challenge.
    [[nodiscard]] const PixelBuffer* targetCanvas() const
    {
        return m_target ? &m_target->canvas() : nullptr;
    }
    /// The first thing that went wrong with a typed rule that is in use.
    [[nodiscard]] const std::optional<RuleTrouble>& ruleTrouble() const
    {
        return m_world->ruleTrouble ? m_world->ruleTrouble : m_drawTrouble;
    }
    /// How long the last few ticks took, with their drawing.
    [[nodiscard]] double frameMilliseconds() const { return m_frameMilliseconds; }
    /// How many ticks have begun. The current tick is the last of them.
    [[nodiscard]] int ticks() const { return m_world->tick; }
    /// The scene that reopens at this place.
    [[nodiscard]] Take take() const;
    [[nodiscard]] Scene scene() const { return take().scene(); }
    /// The start of a new run with this one's sliders, rules and art.
    [[nodiscard]] Scene freshScene() const;

    /// Goes to a take of the same lesson, and at least to the end of its first tick.
    void show(const Take& take);
    /// To the end of that many ticks.
    void seek(int ticks);
    /// Runs the next tick. Input, if there is any, starts a new future.
    void advance(Events input = {});
    /// These two redo the same tick or step, unless the setting needs a restart.
    void set(const Parameter& parameter, double value);
    /// An empty text restores the built-in rule.
    void set(const RuleSpec& rule, const QString& text);

    /// The step shown, if the place is within a tick.
    [[nodiscard]] const std::optional<StepRecord>& step() const { return m_step; }
    /// The steps of the current tick.
    const Survey& survey();
    /// The same, while a step is shown: then they have been counted already.
    [[nodiscard]] const Survey& surveyOfStep() const { return *m_survey; }
    const Stretches& stretches();
    void showStep(qint64 index);
    /// Falls back to the item's operation, and then to the end of the tick.
    void showStep(const StepAddress& address);
    [[nodiscard]] StepAddress address() const;

private:
    struct OwnWorld : std::unique_ptr<World> {
        OwnWorld() = default;
        OwnWorld(const OwnWorld& other) : unique_ptr(other->clone()) {}
        OwnWorld(OwnWorld&&) = default;
        OwnWorld& operator=(OwnWorld&&) = default;
        using unique_ptr::operator=;
    };

    void insertSetting(const Event& event, Effect effect);
    void restartAs(Scene scene);
    std::unique_ptr<World> worldBeforeTick();
    void listenToTick(TraceListener& listener);
    PixelBuffer& canvasToDrawOn();

    Run m_run;
    Progress m_progress;
    OwnWorld m_world;                       ///< At the end of the current tick.
    std::shared_ptr<const World> m_before;  ///< At its start, once that has been needed.
    std::shared_ptr<const World> m_halfway; ///< At the step shown.
    PixelBuffer m_canvas;
    PixelBuffer m_spare;
    std::optional<RuleTrouble> m_drawTrouble;
    std::shared_ptr<const TargetRun> m_target;
    double m_frameMilliseconds = 0;
    std::shared_ptr<const Survey> m_survey;
    std::shared_ptr<const Stretches>
        m_stretches; ///< Made only after a survey, and dropped with it.
    std::optional<StepRecord> m_step;
    /// Kept while a slider moves, so that a cell which leaves the hole and returns is found again.
    std::optional<StepAddress> m_pinned;
};

} // namespace pixelaula
