#include "engine/scene_check.h"

#include "core/error.h"
#include "core/json.h"
#include "engine/own_rules.h"

namespace pixelaula {
namespace {

QJsonArray listOf(int count, const QJsonValue& value, const QString& name)
{
    const QJsonArray list = json::array(value, name);
    if (list.size() != count) {
        throw Error(Text("Lesson", "“{name}” must be a list of {count} numbers"),
                    {{"name", name}, {"count", count}});
    }
    return list;
}

void checkField(const Field& field, const QJsonValue& value)
{
    switch (field.kind) {
    case Field::Kind::Number:
        json::number(value, field.name, field.min, field.max);
        break;
    case Field::Kind::Flag:
        json::flag(value, field.name);
        break;
    case Field::Kind::Word:
        json::choice(value, field.name, field.words);
        break;
    case Field::Kind::Numbers:
        for (const auto& number : listOf(field.count, value, field.name)) {
            json::number(number, field.name, field.min, field.max);
        }
        break;
    case Field::Kind::Colour:
        for (const auto& channel : listOf(3, value, field.name)) {
            json::whole(channel, field.name, 0, 255);
        }
        break;
    }
}

void checkEvent(const Lesson& lesson, const Event& event)
{
    if (event.action == "set") {
        const QString id = json::text(event.fields["param"], "param");
        std::ignore = parameterNamed(lesson, id).fromJson(event.fields["value"]);
        return;
    }
    if (event.action == "rule") {
        const RuleSpec& spec = ruleWithId(lesson, json::text(event.fields["rule"], "rule"));
        readRule(spec, json::text(event.fields["text"], "text"));
        return;
    }
    if (event.action == "reset") {
        return;
    }
    const auto kind = std::ranges::find(lesson.events, event.action, &EventKind::action);
    if (kind == lesson.events.end()) {
        throw Error(Text("Lesson", "the lesson “{lesson}” has no event “{name}”"),
                    {{"lesson", lesson.id}, {"name", event.action}});
    }
    for (const QString& name : event.fields.keys()) {
        if (std::ranges::count(kind->fields, name, &Field::name) == 0) {
            throw Error(Text("Lesson", "the event “{event}” has no field “{name}”"),
                        {{"event", event.action}, {"name", name}});
        }
    }
    for (const Field& field : kind->fields) {
        if (!field.optional || event.fields.contains(field.name)) {
            checkField(field, event.fields[field.name]);
        }
    }
}

template <class Entry>
void checkIds(const QStringList& ids, const QString& name, const std::vector<Entry>& entries)
{
    QStringList known;
    for (const Entry& entry : entries) {
        known << entry.id;
    }
    for (const QString& id : ids) {
        json::choice(id, name, known);
    }
}

} // namespace

void checkScene(const Lesson& lesson, const Scene& scene)
{
    if (!scene.art.isEmpty() && lesson.artKind == ArtKind::None) {
        throw Error(Text("Lesson", "the lesson “{lesson}” takes no picture"),
                    {{"lesson", lesson.id}});
    }
    startWorld(lesson, scene);
    for (size_t i = 0; i < scene.events.size(); ++i) {
        within([i] { return eventName(i); }, [&] { checkEvent(lesson, scene.events[i]); });
    }
}

void checkSetup(const Lesson& lesson, const Setup& setup)
{
    checkScene(lesson, setup.scene);
    checkIds(setup.overlays, "overlays", lesson.overlays);
    checkIds(setup.formulas, "formulas", lesson.formulas);
    checkIds(setup.covered, "covered", lesson.formulas);
    if (!setup.tool.isEmpty()) {
        checkIds({setup.tool}, "tool", lesson.tools);
    }
}

} // namespace pixelaula
