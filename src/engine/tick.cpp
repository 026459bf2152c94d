#include "engine/tick.h"

namespace pixelaula {

const Step handOver{
    .id = "handOver",
    .level = Level::Tick,
    .outline = Text("Lesson", "Hand the finished buffer to the screen"),
    .sentence =
        Text("Lesson",
             "Tick {tick} is finished: all {w}×{h} pixels go to the screen in one hand-over.")};

void restartWorld(const Lesson& lesson, std::unique_ptr<World>& world)
{
    std::unique_ptr<World> fresh = lesson.create();
    for (const Parameter& parameter : lesson.parameters) {
        parameter.store(*fresh, parameter.load(*world));
    }
    fresh->seed = world->seed;
    fresh->tick = world->tick;
    fresh->art = world->art;
    fresh->start();
    world = std::move(fresh);
}

Event setEvent(const Parameter& parameter, double value)
{
    return {"set", {{"param", parameter.id}, {"value", parameter.toJson(value)}}};
}

} // namespace pixelaula
