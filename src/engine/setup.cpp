#include "engine/setup.h"

#include "core/json.h"

namespace pixelaula {

Setup setupFromJson(const QJsonObject& object, ImageTable& images)
{
    const auto list = [&](const char* name) {
        return json::texts(json::optional(object, name, QJsonArray()), name);
    };
    return {.scene = sceneFromJson(json::object(object["scene"], "scene"), images),
            .overlays = list("overlays"),
            .formulas = list("formulas"),
            .covered = list("covered"),
            .tool = json::text(json::optional(object, "tool", ""), "tool"),
            .playing = json::flag(json::optional(object, "playing", false), "playing")};
}

QJsonObject setupToJson(const Setup& setup, ImageTable& images)
{
    return {{"scene", sceneToJson(setup.scene, images)},
            {"overlays", QJsonArray::fromStringList(setup.overlays)},
            {"formulas", QJsonArray::fromStringList(setup.formulas)},
            {"covered", QJsonArray::fromStringList(setup.covered)},
            {"tool", setup.tool},
            {"playing", setup.playing}};
}

} // namespace pixelaula
