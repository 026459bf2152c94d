#include "engine/run.h"

#include "core/slices.h"
#include "engine/scene_check.h"
#include "engine/tick.h"

#include <climits>

namespace pixelaula {

std::optional<int> latestOf(const QList<int>& ticks, int tick)
{
    const auto after = std::ranges::upper_bound(ticks, tick);
    return after == ticks.begin() ? std::nullopt : std::optional(*std::prev(after));
}

Run::Run(const Lesson& lesson, const Scene& scene) : Run(lesson, Take(scene))
{
    checkScene(lesson, scene);
}

Run::Run(const Lesson& lesson, Take take)
    : m_lesson(&lesson), m_take(std::move(take)), m_checkpoints(startWorld(lesson, m_take.outline))
{
}

void Run::bring(std::unique_ptr<World>& world, int ticks, const Progress& progress)
{
    const World& stored = m_checkpoints.before(ticks);
    if (!world || world->tick > ticks || world->tick < stored.tick) {
        world = stored.clone();
    }
    const int first = world->tick;
    struct Place {
        Run run;
        std::unique_ptr<World> world;
    };
    Resumable<std::optional<Place>> paused(progress);
    if (*paused) {
        *this = (*paused)->run;
        world = (*paused)->world->clone();
    }
    using Clock = std::chrono::steady_clock;
    Clock::time_point started = Clock::now();
    for (const int resumed = world->tick; world->tick < ticks;) {
        const int tick = world->tick;
        if (tick > resumed && paused.isSliceOver()) {
            *paused = Place{*this, world->clone()};
            paused.pauseIfDue();
        }
        progress.update(tick - first, ticks - first);
        Trace trace;
        runNext(world, trace);
        if (tick < m_explored) {
            continue;
        }
        m_explored = tick + 1;
        m_take.length = std::max(m_take.length, m_explored);
        if (trace.wasEventful()) {
            m_eventful.push_back(tick);
        }
        if (trace.wasWiped() || world->age == 1) {
            m_wiped.push_back(tick);
        }
        const Clock::time_point now = Clock::now();
        m_checkpoints.offer(*world, now - std::exchange(started, now));
    }
}

void Run::runNext(std::unique_ptr<World>& world, Trace& trace) const
{
    runTick(*m_lesson, world, m_take.events.at(world->tick), trace);
}

void Run::become(const Take& take)
{
    if (!take.startsLike(m_take)) {
        *this = Run(*m_lesson, take);
        return;
    }
    forgetFrom(std::min(take.length, m_take.events.firstDifference(take.events).value_or(INT_MAX)));
    m_take = take;
}

void Run::branch(int tick, Events events)
{
    m_take.events.takeFrom(tick);
    m_take.length = tick;
    forgetFrom(tick);
    for (Event& event : events) {
        event.tick = tick;
        m_take.events.append(std::move(event));
    }
}

void Run::insertSet(const Event& set, int tick, int lastTick)
{
    Events later = m_take.events.takeFrom(tick);
    branch(tick, {set});
    for (Event& event : later) {
        const bool setsTheSame = event.action == set.action &&
                                 event.word("param") == set.word("param") &&
                                 event.word("rule") == set.word("rule");
        if (event.tick <= lastTick && !setsTheSame) {
            m_take.events.append(std::move(event));
        }
    }
}

void Run::forgetFrom(int tick)
{
    if (tick >= m_explored) {
        return;
    }
    m_explored = tick;
    m_checkpoints.dropAfter(tick);
    for (QList<int>* ticks : {&m_eventful, &m_wiped}) {
        ticks->resize(std::ranges::lower_bound(std::as_const(*ticks), tick) - ticks->cbegin());
    }
}

} // namespace pixelaula
