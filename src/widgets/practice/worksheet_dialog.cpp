#include "widgets/practice/worksheet_dialog.h"

#include "classroom/practice/worksheet.h"
#include "core/input_limits.h"
#include "ui_worksheet_dialog.h"
#include "widgets/tasks.h"

#include <QDir>
#include <QMessageBox>

namespace pixelaula {
namespace {

std::optional<WorksheetOrder> askWorksheetOrder(QWidget* parent, const Lesson& lesson)
{
    QDialog dialog(parent);
    Ui::WorksheetDialog form;
    form.setupUi(&dialog);
    form.lessonTitle->setText(lesson.title.toString());
    form.students->setMaximum(limits::worksheetVariants);
    form.setNumber->setMaximum(largestSet);
    form.setNumber->setValue(firstSet);
    // Left to itself, Qt caps a dialog at two thirds of the screen, which clips large text.
    const int width = dialog.sizeHint().width();
    dialog.resize(width, dialog.heightForWidth(width));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return WorksheetOrder{.set = form.setNumber->value(),
                          .variants = form.eachStudent->isChecked() ? form.students->value()
                                                                    : usualVariants};
}

QString keyPathBeside(const QString& path)
{
    const QFileInfo file(path);
    return file.dir().filePath(
        Text("Practice", "{name}-key.pdf").fill({{"name", file.completeBaseName()}}));
}

/// The file dialog asks about the worksheets' own file, but knows nothing of the key's.
bool mayWriteKey(QWidget* parent, const QString& path)
{
    return !QFile::exists(path) ||
           confirm(parent,
                   Text("Practice", "The answer key goes in {file}, which already exists. "
                                    "Replace it?")
                       .fill({{"file", QDir::toNativeSeparators(path)}}),
                   Text("Practice", "Replace"));
}

void tellWhereSaved(QWidget* parent, const WorksheetOrder& order)
{
    const QString message = Text("Practice", "Worksheets:\n{sheets}\n\nAnswer key:\n{key}")
                                .fill({{"sheets", QDir::toNativeSeparators(order.path)},
                                       {"key", QDir::toNativeSeparators(order.keyPath)}});
    QMessageBox box(QMessageBox::Information, Text("Practice", "Saved").toString(), message,
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

void saveWorksheets(QWidget* parent, const Lesson& lesson)
{
    std::optional<WorksheetOrder> order = askWorksheetOrder(parent, lesson);
    if (!order) {
        return;
    }
    const QString suggestion =
        Text("Practice", "worksheets-{lesson}-{set}.pdf")
            .fill({{"lesson", lesson.title.toString().toLower().replace(' ', '-')},
                   {"set", order->set}});
    order->path = askSavePath(parent, Text("Practice", "Save worksheets"), suggestion);
    order->keyPath = keyPathBeside(order->path);
    if (order->path.isEmpty() || !mayWriteKey(parent, order->keyPath)) {
        return;
    }
    const auto write = [&](const Progress& progress) { writeWorksheets(lesson, *order, progress); };
    if (attemptWithProgress(parent, Text("Practice", "Making the worksheets…"), write)) {
        tellWhereSaved(parent, *order);
    }
}

} // namespace pixelaula
