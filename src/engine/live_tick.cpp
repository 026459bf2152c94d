#include "engine/live_tick.h"

#include "core/input_limits.h"

namespace pixelaula {
namespace {

int ticksToSettle(const Lesson& lesson)
{
    return 10 * lesson.ticksPerSecond;
}

} // namespace

Events eventsFor(const Timeline& timeline, const LiveInput& input)
{
    const Lesson& lesson = timeline.lesson();
    const World& world = timeline.worldAfterTick();
    Events events;
    for (const Pointer& pointer : input.pointers) {
        std::ranges::move(lesson.point(world, pointer), std::back_inserter(events));
    }
    // With hands off, a recorded future plays as it was.
    if (input.keys != Keys() || !events.empty() || timeline.ticks() >= timeline.run().length()) {
        std::ranges::move(lesson.steer(world, input.keys), std::back_inserter(events));
    }
    return events;
}

bool makeRoomForTick(Timeline& timeline)
{
    if (timeline.ticks() < limits::ticks) {
        return false;
    }
    const Lesson& lesson = timeline.lesson();
    const std::optional<Take> shorter =
        lesson.steer ? std::nullopt : withoutIdleTime(timeline.take(), ticksToSettle(lesson));
    timeline.show(shorter.value_or(Take(timeline.freshScene())));
    return true;
}

bool isAtRest(const Timeline& timeline)
{
    const Run& run = timeline.run();
    return !timeline.step() && timeline.target().loop == 0 && timeline.world().isStill() &&
           timeline.ticks() >= run.take().events.end() + ticksToSettle(run.lesson());
}

} // namespace pixelaula
