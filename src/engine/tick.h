// One tick of any lesson.
#pragma once

#include "engine/lesson.h"

#include <span>

namespace pixelaula {

/// The last step of every tick.
extern const Step handOver;

/// Applies a `set`, a `rule` or a `reset`.
void changeSetting(const Lesson& lesson, std::unique_ptr<World>& world, const Event& event);

/// For the length of a tick: meters the typed rules, and tells the trace which are in use.
class TickRules {
public:
    TickRules(const Lesson& lesson, std::unique_ptr<World>& world, Trace& trace);
    ~TickRules();
    Q_DISABLE_COPY_MOVE(TickRules)

    /// After a setting has changed.
    void follow();

private:
    const Lesson& m_lesson;
    std::unique_ptr<World>& m_world;
    Trace& m_trace;
    std::optional<RuleTrouble> m_trouble;
    RuleMeter m_meter;
};

Event setEvent(const Parameter& parameter, double value);

/// Puts a new world, with the same settings and art, in the place of `world`.
void restartWorld(const Lesson& lesson, std::unique_ptr<World>& world);
/// A `reset` puts a new world in the place of `world`.
void runTick(const Lesson& lesson, std::unique_ptr<World>& world, std::span<const Event> events,
             Trace& trace);
/// Returns what went wrong with a typed rule while drawing.
std::optional<RuleTrouble> drawFrame(const World& world, PixelBuffer& canvas, Trace& trace);

} // namespace pixelaula
