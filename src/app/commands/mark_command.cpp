// `pixelaula mark`: a class's hand-ins as one table.
#include "app/commands/command.h"
#include "classroom/assignments/mark_table.h"
#include "core/files.h"
#include "lessons/catalog.h"

namespace pixelaula {
namespace {

void markFolder(const Arguments& arguments)
{
    const QString out = arguments.text("out");
    const Progress progress = terminalProgress();
    const Walkthrough assignment = readAssignment(arguments.operand(), allLessons());
    const HandInFolder folder = readHandIns(arguments.operand(1), progress.part(0, 0.2));
    const auto isOut = [&](const HandInFile& file) {
        return isSameFile(out, arguments.operand(1) + '/' + file.name);
    };
    if (isSameFile(out, arguments.operand()) || std::ranges::any_of(folder.files, isOut)) {
        throw Error(
            out + ": " +
            Text("Homework", "this would replace the assignment or a hand-in; choose another name")
                .toString());
    }
    const MarkBook book(assignment, allLessons(), folder, progress.part(0.2, 1));
    writeFile(out, csvOf(book));
    for (const QString& problem : book.problems()) {
        printNotice(problem);
    }
    printLine(
        (QStringList(Text("Homework", "Students: {count}").fill({{"count", book.rows().size()}})) +
         book.summary())
            .join('\n'));
}

} // namespace

Command markCommand()
{
    return {.name = "mark",
            .operand = "ASSIGNMENT FOLDER",
            .summary =
                Text("Homework", "Marks the hand-ins in a folder and its subfolders. ASSIGNMENT is "
                                 "the teacher's file, or a lesson's id for its ready one."),
            .options = {{"out", "FILE.csv",
                         Text("Homework", "The table of marks, for a spreadsheet.")}},
            .run = markFolder};
}

} // namespace pixelaula
