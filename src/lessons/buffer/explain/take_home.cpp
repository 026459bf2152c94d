// Which of resources/pages a student takes home.
#include "lessons/buffer/explain/explain.h"

#include <QJsonArray>

namespace pixelaula::buffer {

TakeHome takeHome(const Buffer& world)
{
    const Settings& settings = world.settings;
    if (settings.demo == Demo::Formula) {
        return {.script = "picture",
                .instructions = Text(
                    "Buffer",
                    "One formula colours every pixel. Space stops the time, and starts it again."),
                .values = {{"start", QJsonArray{world.centre.x(), world.centre.y()}}},
                .keys = {" "}};
    }
    return {.script = "fire",
            .instructions =
                Text("Buffer", "Drag to move the fire. Space turns the smoke on and off."),
            .values = {{"startsWithSmoke", settings.demo == Demo::Smoke}},
            .keys = {" "}};
}

} // namespace pixelaula::buffer
