#include "classroom/assignments/hand_in.h"

#include "core/json.h"

namespace pixelaula {
namespace {

Given givenFromJson(const QJsonObject& object)
{
    constexpr int mostNumbers = 1000;
    constexpr double farthest = 1e6;
    const auto list = [&](const char* name) {
        const QJsonArray array = json::array(json::optional(object, name, QJsonArray()), name);
        json::whole(array.size(), name, 0, mostNumbers);
        return array;
    };
    const auto part = [&](const char* name) {
        return json::object(json::optional(object, name, QJsonObject()), name);
    };
    Given given{
        .typed = json::texts(list("typed"), "typed"),
        .words =
            json::text(json::optional(object, "words", ""), "words").left(HandIn::longestWords),
        .params = part("params"),
        .scene = part("scene")};
    for (const auto& number : list("placed")) {
        given.placed.push_back(json::number(number, "placed", -farthest, farthest));
    }
    if (object.contains("rule")) {
        given.rule = json::text(object["rule"], "rule");
    }
    return given;
}

} // namespace

bool isHandIn(const QJsonObject& document)
{
    return document.contains("answers") || document.contains("student");
}

HandIn handInFromJson(const QJsonObject& document)
{
    HandIn handIn{.assignment = keyFromJson(document["assignment"], "assignment"),
                  .title = json::text(json::optional(document, "title", ""), "title")
                               .simplified()
                               .left(Student::longestField)
                               .trimmed(),
                  .student = studentFromJson(json::object(document["student"], "student")),
                  .time = QDateTime::fromString(document["time"].toString(), Qt::ISODate)};
    const QJsonObject answers = json::object(document["answers"], "answers");
    for (const QString& key : answers.keys()) {
        if (const Given given = givenFromJson(json::object(answers[key], "answers"));
            !given.isBlank()) {
            handIn.answers[key] = given;
        }
    }
    return handIn;
}

QJsonObject givenToJson(const Given& given)
{
    QJsonArray placed;
    std::copy(given.placed.begin(), given.placed.end(), std::back_inserter(placed));
    QJsonObject object;
    json::addIf(object, "typed", !given.typed.isEmpty(), QJsonArray::fromStringList(given.typed));
    json::addIf(object, "placed", !placed.isEmpty(), placed);
    json::addIf(object, "words", !given.words.isEmpty(), given.words);
    json::addIf(object, "rule", given.rule.has_value(), given.rule.value_or(QString()));
    json::addIf(object, "params", !given.params.isEmpty(), given.params);
    json::addIf(object, "scene", !given.scene.isEmpty(), given.scene);
    return object;
}

QByteArray serializeHandIn(const HandIn& handIn)
{
    QJsonObject answers;
    for (const auto& [key, given] : handIn.answers.asKeyValueRange()) {
        answers[key] = givenToJson(given);
    }
    return serializeDocument({{"assignment", handIn.assignment},
                              {"title", handIn.title},
                              {"student", studentToJson(handIn.student)},
                              {"time", handIn.time.toUTC().toString(Qt::ISODate)},
                              {"answers", answers}},
                             ImageTable());
}

} // namespace pixelaula
