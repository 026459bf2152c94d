#include "lesson/run.h"

#include "lesson/scene_check.h"
#include "lesson/tick.h"

namespace pixelaula {

std::optional<int> latestOf(const std::vector<int>& ticks, int tick)
{
    const auto after = std::ranges::upper_bound(ticks, tick);
    return after == ticks.begin() ? std::nullopt : std::optional(*std::prev(after));
}

Run::Run(const Lesson& lesson, Scene scene)
    : m_lesson(&lesson), m_scene(std::move(scene)), m_checkpoints(startWorld(lesson, m_scene))
{
    checkScene(lesson, m_scene);
    std::ranges::stable_sort(m_scene.events, {}, &Event::tick);
}

int Run::length() const
{
    return std::max(m_explored, m_scene.events.empty() ? 0 : m_scene.events.back().tick + 1);
}

void Run::bring(std::unique_ptr<World>& world, int ticks, const Progress& progress)
{
    const World& stored = m_checkpoints.before(ticks);
    if (!world || world->tick > ticks || world->tick < stored.tick) {
        world = stored.clone();
    }
    using Clock = std::chrono::steady_clock;
    Clock::time_point started = Clock::now();
    while (world->tick < ticks) {
        const int tick = world->tick;
        progress.update(tick, ticks);
        Trace trace;
        runNext(world, trace);
        if (tick < m_explored) {
            continue;
        }
        m_explored = tick + 1;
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
    const auto found = std::ranges::equal_range(m_scene.events, world->tick, {}, &Event::tick);
    runTick(*m_lesson, world, {found.begin(), found.end()}, trace);
}

void Run::branch(int tick, Events events)
{
    dropEventsFrom(tick);
    forgetFrom(tick);
    for (Event& event : events) {
        event.tick = tick;
        m_scene.events.push_back(std::move(event));
    }
}

void Run::insertSet(Event set, int tick, int lastTick)
{
    dropEventsFrom(lastTick + 1);
    forgetFrom(tick);
    set.tick = tick;
    Events& events = m_scene.events;
    const auto firstOfTick = [&] {
        return std::ranges::lower_bound(events, tick, {}, &Event::tick);
    };
    const auto setsTheSame = [&](const Event& event) {
        return event.action == set.action && event.word("param") == set.word("param");
    };
    events.erase(std::remove_if(firstOfTick(), events.end(), setsTheSame), events.end());
    events.insert(firstOfTick(), std::move(set));
}

void Run::forgetFrom(int tick)
{
    if (tick >= m_explored) {
        return;
    }
    m_explored = tick;
    m_checkpoints.dropAfter(tick);
    for (std::vector<int>* ticks : {&m_eventful, &m_wiped}) {
        ticks->erase(std::ranges::lower_bound(*ticks, tick), ticks->end());
    }
}

void Run::dropEventsFrom(int tick)
{
    Events& events = m_scene.events;
    events.erase(std::ranges::lower_bound(events, tick, {}, &Event::tick), events.end());
}

} // namespace pixelaula
