// `pixelaula worksheet`: writes exercises for a class, and their answers.
#include "app/commands/command.h"
#include "classroom/practice/worksheet.h"
#include "core/input_limits.h"
#include "core/json.h"
#include "lessons/catalog.h"

namespace pixelaula {
namespace {

void writeOrderedWorksheets(const Arguments& arguments)
{
    const Lesson& lesson = lessonNamed(allLessons(), arguments.operand());
    const WorksheetOrder order{
        .set = arguments.whole("seed", firstSet, 0, largestSet),
        .variants = arguments.whole("variants", usualVariants, 1, limits::worksheetVariants),
        .paper = arguments.has("paper")
                     ? static_cast<Paper>(
                           json::choice(arguments.text("paper").toLower(), "--paper", paperIds()))
                     : regionalPaper(),
        .path = arguments.text("out"),
        .keyPath = arguments.has("key") ? arguments.text("key") : QString()};
    writeWorksheets(lesson, order, terminalProgress());
}

} // namespace

Command worksheetCommand()
{
    return {
        .name = "worksheet",
        .operand = "LESSON",
        .summary = Text("Paper", "Writes exercises for a class, and their answers."),
        .options = {{"out", "FILE.pdf",
                     Text("Paper", "The worksheets, one page for each variant.")},
                    {"key", "FILE.pdf", Text("Paper", "Also writes the answer key.")},
                    {"variants", "N", Text("Paper", "How many different pages; 4 if left out.")},
                    {"paper", paperIds().join('|'),
                     Text("Paper", "The size of the paper; the region's if left out.")},
                    {"seed", "N",
                     Text("Paper", "The set number. The same number gives the same questions.")}},
        .run = writeOrderedWorksheets};
}

} // namespace pixelaula
