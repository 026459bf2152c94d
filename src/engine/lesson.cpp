#include "engine/lesson.h"

#include "core/error.h"
#include "core/json.h"
#include "engine/own_rules.h"

namespace pixelaula {

const Lesson& lessonNamed(const Catalog& catalog, const QString& id)
{
    QStringList ids;
    for (const Lesson* lesson : catalog) {
        ids << lesson->id;
    }
    return *catalog.at(json::choice(id, "lesson", ids));
}

const Parameter& parameterNamed(const Lesson& lesson, const QString& id)
{
    const Parameter* parameter = findById(lesson.parameters, id);
    if (parameter == nullptr) {
        throw Error(Text("Lesson", "the lesson “{lesson}” has no parameter “{name}”"),
                    {{"lesson", lesson.id}, {"name", id}});
    }
    return *parameter;
}

Scene openingScene(const Lesson& lesson)
{
    return {.lesson = lesson.id, .params = lesson.windowParams};
}

QJsonObject paramsOf(const Lesson& lesson, const World& world)
{
    QJsonObject params;
    for (const Parameter& parameter : lesson.parameters) {
        params[parameter.id] = parameter.toJson(parameter.load(world));
    }
    return params;
}

std::unique_ptr<World> unstartedWorld(const Lesson& lesson, const Scene& scene)
{
    std::unique_ptr<World> world = lesson.create();
    world->seed = Random(static_cast<std::uint64_t>(scene.seed));
    world->art = scene.art;
    for (const QString& id : scene.params.keys()) {
        const Parameter& parameter = parameterNamed(lesson, id);
        parameter.store(*world, parameter.fromJson(scene.params[id]));
    }
    for (const QString& id : scene.rules.keys()) {
        const RuleSpec& spec = ruleWithId(lesson, id);
        spec.store(*world, readRule(spec, scene.rules[id]));
    }
    return world;
}

std::unique_ptr<World> startWorld(const Lesson& lesson, const Scene& scene)
{
    std::unique_ptr<World> world = unstartedWorld(lesson, scene);
    const RuleMeter meter(0, world->ruleTrouble);
    world->start();
    return world;
}

} // namespace pixelaula
