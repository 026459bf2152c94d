#include "lesson/tick.h"

namespace pixelaula {

const Step handOver{
    .id = "handOver",
    .level = Level::Tick,
    .outline = Text("Lesson", "Hand the finished buffer to the screen"),
    .sentence = Text(
        "Lesson", "Tick {tick} is finished: all {w}×{h} pixels go to the screen in one hand-over."),
    .variables = {"tick", "w", "h"}};

Event setEvent(const Parameter& parameter, double value)
{
    return {"set", {{"param", parameter.id}, {"value", parameter.toJson(value)}}};
}

} // namespace pixelaula
