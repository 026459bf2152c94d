#include "classroom/practice/results.h"

#include "core/json.h"

#include <QJsonDocument>

namespace pixelaula {
namespace {

constexpr int resultsVersion = 2;
constexpr int largestCount = 1'000'000'000;

Result& entryFor(std::vector<Result>& list, const QuestionKey& question)
{
    const auto found = std::ranges::find(list, question, &Result::question);
    return found == list.end() ? list.emplace_back(Result{question}) : *found;
}

Result resultFromJson(const QJsonObject& object)
{
    return {.question = {.lesson = json::text(object["lesson"], "lesson"),
                         .set = json::whole(object["set"], "set", 0, largestSet),
                         .exercise = json::text(object["exercise"], "exercise"),
                         .round = json::whole(object["round"], "round", 1, largestCount)},
            .tries = json::whole(object["tries"], "tries", 0, largestCount),
            .solved = json::flag(object["solved"], "solved"),
            .shown = json::flag(object["shown"], "shown")};
}

} // namespace

Result Results::of(const QuestionKey& question) const
{
    const auto found = std::ranges::find(list, question, &Result::question);
    return found == list.end() ? Result{question} : *found;
}

std::vector<Result> Results::inLesson(const QString& lesson) const
{
    std::vector<Result> found;
    std::ranges::copy_if(list, std::back_inserter(found),
                         [&](const Result& result) { return result.question.lesson == lesson; });
    return found;
}

void Results::noteTry(const QuestionKey& question, bool right)
{
    if (Result& result = entryFor(list, question); !result.solved) {
        result.tries = std::min(result.tries + 1, largestCount);
        result.solved = right;
    }
}

void Results::noteShown(const QuestionKey& question)
{
    if (Result& result = entryFor(list, question); !result.solved) {
        result.shown = true;
    }
}

Tally tallyOf(const std::vector<Result>& results)
{
    Tally tally;
    for (const Result& result : results) {
        ++tally.tried;
        if (result.solved) {
            ++(result.hadHelp() ? tally.aided : tally.unaided);
        }
    }
    return tally;
}

std::optional<Results> parseResults(const QByteArray& bytes)
{
    const QJsonObject file = json::parse(bytes);
    if (json::whole(file["version"], "version", 1, largestCount) > resultsVersion) {
        return std::nullopt;
    }
    Results results;
    const QJsonObject sets = json::object(file["sets"], "sets");
    for (const QString& lesson : sets.keys()) {
        results.sets[lesson] = json::whole(sets[lesson], "sets", 0, largestSet);
    }
    for (const auto& entry : json::array(file["results"], "results")) {
        results.list.push_back(resultFromJson(json::object(entry, "results")));
    }
    const QJsonObject challenges =
        json::object(json::optional(file, "challenges", QJsonObject()), "challenges");
    for (const QString& key : challenges.keys()) {
        const QJsonObject entry = json::object(challenges[key], key);
        results.challenges[key] = {json::whole(entry["hints"], "hints", 0, largestCount),
                                   json::flag(entry["solved"], "solved"),
                                   entry.contains("rule")
                                       ? std::optional(json::text(entry["rule"], "rule"))
                                       : std::nullopt};
    }
    return results;
}

QByteArray serializeResults(const Results& results)
{
    QJsonObject sets;
    for (const auto& [lesson, set] : results.sets.asKeyValueRange()) {
        sets[lesson] = set;
    }
    QJsonArray list;
    for (const auto& [question, tries, solved, shown] : results.list) {
        list << QJsonObject{{"lesson", question.lesson},
                            {"set", question.set},
                            {"exercise", question.exercise},
                            {"round", question.round},
                            {"tries", tries},
                            {"solved", solved},
                            {"shown", shown}};
    }
    QJsonObject challenges;
    for (const auto& [key, result] : results.challenges.asKeyValueRange()) {
        QJsonObject entry{{"hints", result.hints}, {"solved", result.solved}};
        if (result.rule) {
            entry["rule"] = *result.rule;
        }
        challenges[key] = entry;
    }
    return QJsonDocument({{"version", resultsVersion},
                          {"sets", sets},
                          {"results", list},
                          {"challenges", challenges}})
        .toJson();
}

} // namespace pixelaula
