#include "classroom/practice/worksheet.h"

#include "core/error.h"
#include "core/files.h"

#include <QDir>

namespace pixelaula {
namespace {

/// With more, the figures would be too small to draw on.
constexpr size_t mostQuestionsOnPage = 5;

} // namespace

QString Worksheet::name() const
{
    return Text("Paper", "Set {set} · Variant {variant}")
        .fill({{"set", set}, {"variant", variant}});
}

Worksheet composeWorksheet(const Lesson& lesson, int set, int variant)
{
    Worksheet sheet{lesson.title.toString(), set, variant};
    for (const Exercise& exercise : lesson.exercises) {
        Question question = askQuestion(lesson, {lesson.id, set, exercise.id, variant});
        if (question.kind != AnswerKind::Goal) {
            sheet.items.push_back({exercise.title.toString(), std::move(question)});
        }
    }
    // The first set leaves out the last kinds; each set after it leaves out others.
    while (sheet.items.size() > mostQuestionsOnPage) {
        sheet.items.erase(sheet.items.end() - 1 -
                          std::abs(set - firstSet) % std::ssize(sheet.items));
    }
    for (int number = 1; Worksheet::Item & item : sheet.items) {
        item.title.prepend(QString::number(number++) + ". ");
    }
    return sheet;
}

void writeWorksheets(const Lesson& lesson, const WorksheetOrder& order, const Progress& progress)
{
    const bool withKey = !order.keyPath.isEmpty();
    if (withKey && isSameFile(order.path, order.keyPath)) {
        throw Error(
            Text("Paper",
                 "{file}: the answer key would replace the worksheets; choose another name"),
            {{"file", QDir::toNativeSeparators(order.keyPath)}});
    }
    const int stages = withKey ? 3 : 2;
    const auto stage = [&](int index) {
        return Progress([&progress, index, stages](double done) {
            progress.update(index + done, stages);
            return true;
        });
    };
    std::vector<Worksheet> sheets;
    for (int variant = 1; variant <= order.variants; ++variant) {
        stage(0).update(variant, order.variants);
        sheets.push_back(composeWorksheet(lesson, order.set, variant));
    }
    std::vector<OutputFile> files{{order.path, worksheetsPdf(sheets, stage(1))}};
    if (withKey) {
        files.push_back({order.keyPath, answerKeyPdf(sheets, stage(2))});
    }
    writeFiles(files);
}

} // namespace pixelaula
