#include "classroom/practice/result_sheet.h"

#include "classroom/practice/paper_table.h"

#include <QLocale>

namespace pixelaula {
namespace {

constexpr Text unaidedWords = Text("Paper", "Solved unaided");
constexpr Text aidedWords = Text("Paper", "Solved with help");
constexpr Text unsolvedWords = Text("Paper", "Not solved");

QStringList tallyRow(const QString& title, const std::vector<Result>& results)
{
    const auto [tried, unaided, aided] = tallyOf(results);
    return {title, "<b>" + QString::number(unaided) + "</b>", QString::number(aided),
            QString::number(tried - unaided - aided)};
}

QString summaryTable(const Lesson& lesson, const std::vector<Result>& results)
{
    std::vector<QStringList> rows;
    for (const Exercise& exercise : lesson.exercises) {
        std::vector<Result> own = results;
        std::erase_if(own,
                      [&](const Result& other) { return other.question.exercise != exercise.id; });
        rows.push_back(tallyRow(plainHtml(exercise.title.toString()), own));
    }
    rows.push_back(
        tallyRow("<b>" + plainHtml(Text("Paper", "Total").toString()) + "</b>", results));
    return tableHtml({{Text("Paper", "Exercise"), 43},
                      {unaidedWords, 19},
                      {aidedWords, 19},
                      {unsolvedWords, 19}},
                     rows);
}

QString questionTable(const Lesson& lesson, const std::vector<Result>& results)
{
    std::vector<QStringList> rows;
    for (const Result& result : results) {
        const QuestionKey& question = result.question;
        const Exercise& exercise = *findById(lesson.exercises, question.exercise);
        const Text outcome =
            result.solved ? (result.hadHelp() ? aidedWords : unaidedWords) : unsolvedWords;
        rows.push_back({QString::number(question.set),
                        QString::number(numberOfQuestion(lesson, question)),
                        plainHtml(exercise.title.toString()), QString::number(result.tries),
                        plainHtml(outcome.toString())});
    }
    return tableHtml({{Text("Paper", "Set"), 9},
                      {Text("Paper", "No."), 7},
                      {Text("Paper", "Exercise"), 38},
                      {Text("Paper", "Tries"), 13},
                      {Text("Paper", "Result"), 33}},
                     rows);
}

} // namespace

QByteArray resultSheetPdf(const Lesson& lesson, const std::vector<Result>& results,
                          const QString& student, QDate date, Paper paper)
{
    // Another release may have had exercises that this one has not.
    std::vector<Result> known = results;
    std::erase_if(known, [&](const Result& result) {
        return findById(lesson.exercises, result.question.exercise) == nullptr;
    });
    return documentPdf(headed(Text("Paper", "Results: {student}").fill({{"student", student}}),
                              lesson.title.toString() + " · " + QLocale().toString(date),
                              summaryTable(lesson, known) + questionTable(lesson, known)),
                       paper);
}

} // namespace pixelaula
