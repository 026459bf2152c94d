// `pixelaula worksheet`: writes exercises for a class, and their answers.
#include "app/commands/command.h"
#include "classroom/assignments/assignment.h"
#include "classroom/assignments/assignment_paper.h"
#include "classroom/practice/worksheet.h"
#include "core/files.h"
#include "core/input_limits.h"
#include "core/json.h"
#include "lessons/catalog.h"

#include <QFileInfo>

namespace pixelaula {
namespace {

void writeOrderedWorksheets(const Arguments& arguments)
{
    const QString source = arguments.operand();
    const bool isFile = QFileInfo(source).isFile();
    const ComposeSheets compose = isFile
                                      ? sheetsOf(readAssignment(source, allLessons()), allLessons())
                                      : exercisesOf(lessonNamed(allLessons(), source));
    const WorksheetOrder order{
        .set = arguments.whole("seed", firstSet, 0, largestSet),
        .variants = arguments.whole("variants", usualVariants, 1, limits::worksheetVariants),
        .paper = arguments.has("paper")
                     ? static_cast<Paper>(
                           json::choice(arguments.text("paper").toLower(), "--paper", paperIds()))
                     : regionalPaper(),
        .path = arguments.text("out"),
        .keyPath = arguments.has("key") ? arguments.text("key") : QString()};
    if (isFile && (isSameFile(source, order.path) || isSameFile(source, order.keyPath))) {
        throw Error(
            source + ": " +
            Text("Homework", "this would replace the assignment or a hand-in; choose another name")
                .toString());
    }
    writeWorksheets(compose, order, terminalProgress());
}

} // namespace

Command worksheetCommand()
{
    return {
        .name = "worksheet",
        .operand = "LESSON|ASSIGNMENT",
        .summary = Text("Paper", "Writes exercises for a class, and their answers."),
        .options = {{"out", "FILE.pdf", Text("Paper", "The worksheets, one for each variant.")},
                    {"key", "FILE.pdf", Text("Paper", "Also writes the answer key.")},
                    {"variants", "N", Text("Paper", "How many different ones; 4 if left out.")},
                    {"paper", paperIds().join('|'),
                     Text("Paper", "The size of the paper; the region's if left out.")},
                    {"seed", "N",
                     Text("Paper", "The set number. The same number gives the same questions.")}},
        .run = writeOrderedWorksheets};
}

} // namespace pixelaula
