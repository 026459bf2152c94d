#include "classroom/practice/worksheet.h"

#include "core/error.h"
#include "core/files.h"
#include "core/platform/storage.h"

namespace pixelaula {
namespace {

/// The first set leaves out the last kinds; each set after it leaves out others.
std::vector<const Exercise*> kindsOnPaper(const Lesson& lesson, int set)
{
    std::vector<const Exercise*> kinds;
    for (const Exercise& exercise : lesson.exercises) {
        if (askQuestion(lesson, {lesson.id, set, exercise.id}).kind != AnswerKind::Goal) {
            kinds.push_back(&exercise);
        }
    }
    while (kinds.size() > Worksheet::mostOnPage) {
        kinds.erase(kinds.end() - 1 - std::abs(set - firstSet) % std::ssize(kinds));
    }
    return kinds;
}

} // namespace

ComposeSheets exercisesOf(const Lesson& lesson)
{
    return [&lesson](const WorksheetOrder& order, const Progress& progress) {
        return composeWorksheets(lesson, order.set, order.variants, progress);
    };
}

std::vector<Worksheet> composeWorksheets(const Lesson& lesson, int set, int variants,
                                         const Progress& progress)
{
    std::vector<PaperQuestions> kinds;
    for (const Exercise* exercise : kindsOnPaper(lesson, set)) {
        progress.update(0, variants);
        kinds.emplace_back(lesson, *exercise, set);
    }
    std::vector<Worksheet> sheets;
    for (int variant = 1; variant <= variants; ++variant) {
        progress.update(variant, variants);
        Worksheet& sheet = sheets.emplace_back(
            Worksheet{lesson.title.toString(), Text("Paper", "Set {set} · Variant {variant}")
                                                   .fill({{"set", set}, {"variant", variant}})});
        for (PaperQuestions& kind : kinds) {
            sheet.items.push_back(
                {QString::number(sheet.items.size() + 1) + ". " + kind.exercise().title.toString(),
                 kind.next()});
        }
    }
    return sheets;
}

void writeWorksheets(const ComposeSheets& compose, const WorksheetOrder& order,
                     const Progress& progress)
{
    const bool withKey = !order.keyPath.isEmpty();
    if (withKey && isSameFile(order.path, order.keyPath)) {
        throw Error(
            Text("Paper",
                 "{file}: the answer key would replace the worksheets; choose another name"),
            {{"file", shownPath(order.keyPath)}});
    }
    const double printed = withKey ? 0.7 : 1;
    const std::vector<Worksheet> sheets = compose(order, progress.part(0, 0.2));
    std::vector<OutputFile> files{
        {order.path, worksheetsPdf(sheets, order.paper, progress.part(0.2, printed))}};
    if (withKey) {
        files.push_back(
            {order.keyPath, answerKeyPdf(sheets, order.paper, progress.part(printed, 1))});
    }
    writeFiles(files, progress);
}

} // namespace pixelaula
