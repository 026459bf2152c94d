#include "widgets/practice/practice_dialogs.h"

#include "classroom/practice/result_sheet.h"
#include "core/files.h"
#include "widgets/tasks.h"

#include <QInputDialog>
#include <QRegularExpression>

namespace pixelaula {

std::optional<int> askSetNumber(QWidget* parent, int current)
{
    bool accepted = false;
    const int set = QInputDialog::getInt(
        parent, Text("Practice", "Set number").toString(),
        Text("Practice", "Everyone with the same number gets the same questions.").toString(),
        current, 0, largestSet, 1, &accepted);
    return accepted ? std::optional(set) : std::nullopt;
}

void askAndSaveResultSheet(QWidget* parent, const Lesson& lesson,
                           const std::vector<Result>& results)
{
    const Text title = Text("Practice", "Result sheet");
    QString student;
    for (bool accepted = false; student.isEmpty();) {
        student = QInputDialog::getText(parent, title.toString(),
                                        Text("Practice", "Your name:").toString(),
                                        QLineEdit::Normal, {}, &accepted)
                      .simplified();
        if (!accepted) {
            return;
        }
    }
    // Only letters and digits are safe in a file's name on every system.
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}]+)");
    QString name = student.left(40) + " " + lesson.title.toString();
    name.replace(unsafe, "-");
    if (const QString path = askSavePath(parent, title, name + ".pdf"); !path.isEmpty()) {
        attempt(parent, [&] {
            writeFile(path, resultSheetPdf(lesson, results, student, QDate::currentDate()));
        });
    }
}

} // namespace pixelaula
