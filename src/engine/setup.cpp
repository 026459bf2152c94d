#include "engine/setup.h"

#include "core/json.h"

namespace pixelaula {

namespace {

std::optional<QRectF> subjectFromJson(const QJsonObject& setup)
{
    constexpr double farthest = 1e6;
    if (!setup.contains("subject")) {
        return std::nullopt;
    }
    const QJsonObject box = json::object(setup["subject"], "subject");
    const auto field = [&](const char* name, double low) {
        return json::number(box[name], name, low, farthest);
    };
    return QRectF{field("x", -farthest), field("y", -farthest), field("w", 0), field("h", 0)};
}

} // namespace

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
            .playing = json::flag(json::optional(object, "playing", false), "playing"),
            .subject = subjectFromJson(object)};
}

QJsonObject setupToJson(const Setup& setup, ImageTable& images)
{
    QJsonObject object{{"scene", sceneToJson(setup.scene, images)},
                       {"overlays", QJsonArray::fromStringList(setup.overlays)},
                       {"formulas", QJsonArray::fromStringList(setup.formulas)},
                       {"covered", QJsonArray::fromStringList(setup.covered)},
                       {"tool", setup.tool},
                       {"playing", setup.playing}};
    if (const std::optional<QRectF>& box = setup.subject) {
        object["subject"] = QJsonObject{
            {"x", box->x()}, {"y", box->y()}, {"w", box->width()}, {"h", box->height()}};
    }
    return object;
}

} // namespace pixelaula
