#include "classroom/task.h"

#include "core/error.h"
#include "core/json.h"

#include <QRegularExpression>
#include <QUuid>

namespace pixelaula {
namespace {

const QStringList& taskKindNames()
{
    static const QStringList names{"exercise", "challenge", "choice", "number", "words", "project"};
    return names;
}

template <class Entry>
QString idAmong(const std::vector<Entry>& entries, const QJsonValue& value)
{
    QStringList ids;
    std::ranges::transform(entries, std::back_inserter(ids), &Entry::id);
    return ids.at(json::choice(value, "id", ids));
}

} // namespace

QString newKey()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(10);
}

QString keyFromJson(const QJsonValue& value, const QString& name)
{
    static const QRegularExpression fit(R"(\A[A-Za-z0-9-]{1,40}\z)");
    const QString key = json::text(value, name);
    if (!key.contains(fit)) {
        throw Error(Text("Homework", "“{name}” must be up to 40 plain letters, digits and dashes"),
                    {{"name", name}});
    }
    return key;
}

Task taskFromJson(const QJsonObject& object, const Lesson& lesson)
{
    constexpr double largest = 1e15;
    Task task{
        .kind = static_cast<TaskKind>(json::choice(object["kind"], "kind", taskKindNames())),
        .key = keyFromJson(object["key"], "key"),
        .points = json::whole(json::optional(object, "points", 1), "points", 0, Task::mostPoints),
        .tolerance = json::number(json::optional(object, "tolerance", 0), "tolerance", 0, largest),
        .model = wordingFromJson(object["model"], "model")};
    if (task.kind == TaskKind::Exercise || task.kind == TaskKind::Challenge) {
        task.id = task.kind == TaskKind::Exercise ? idAmong(lesson.exercises, object["id"])
                                                  : idAmong(lesson.challenges, object["id"]);
    }
    const QJsonArray choices =
        json::array(json::optional(object, "choices", QJsonArray()), "choices");
    const int count = json::whole(choices.size(), "choices", 0, Task::mostChoices);
    for (const auto& choice : choices) {
        task.choices.push_back(wordingFromJson(choice, "choices"));
    }
    if (object.contains("answer")) {
        task.answer = task.kind == TaskKind::Choice
                          ? json::whole(object["answer"], "answer", 0, count - 1)
                          : json::number(object["answer"], "answer", -largest, largest);
    }
    return task;
}

QJsonObject taskToJson(const Task& task)
{
    QJsonObject object{{"kind", taskKindNames().at(static_cast<int>(task.kind))},
                       {"key", task.key},
                       {"points", task.points}};
    QJsonArray choices;
    std::transform(task.choices.begin(), task.choices.end(), std::back_inserter(choices),
                   wordingToJson);
    json::addIf(object, "id", !task.id.isEmpty(), task.id);
    json::addIf(object, "choices", !choices.isEmpty(), choices);
    json::addIf(object, "answer", task.answer.has_value(), task.answer.value_or(0));
    json::addIf(object, "tolerance", task.tolerance > 0, task.tolerance);
    json::addIf(object, "model", !task.model.byLanguage.isEmpty(), wordingToJson(task.model));
    return object;
}

} // namespace pixelaula
