#include "widgets/practice/worksheet_dialog.h"

#include "classroom/assignments/assignment_paper.h"
#include "classroom/practice/worksheet.h"
#include "core/input_limits.h"
#include "core/platform/storage.h"
#include "ui_worksheet_dialog.h"
#include "widgets/file_dialogs.h"
#include "widgets/tasks.h"

#include <QDir>

namespace pixelaula {
namespace {

QString keyPathBeside(const QString& path)
{
    const QFileInfo file(path);
    return file.dir().filePath(
        Text("Practice", "{name}-key.pdf").fill({{"name", file.completeBaseName()}}));
}

void writeAndTell(QWidget* parent, const ComposeSheets& compose, const WorksheetOrder& order)
{
    runTask(
        parent, Text("Practice", "Making the worksheets…"),
        [compose, order](const Progress& progress) { writeWorksheets(compose, order, progress); },
        [parent, order] {
            inform(parent, Text("Practice", "Worksheets:\n{sheets}\n\nAnswer key:\n{key}")
                               .fill({{"sheets", shownPath(order.path)},
                                      {"key", shownPath(order.keyPath)}}));
        });
}

void askWhere(QWidget* parent, const ComposeSheets& compose, const QString& suggestion,
              const WorksheetOrder& wanted)
{
    askSavePath(parent, Text("Practice", "Save worksheets"), suggestion,
                [parent, compose, wanted](const QString& path) {
                    WorksheetOrder order = wanted;
                    order.path = path;
                    order.keyPath = keyPathBeside(path);
                    // The file dialog asks about the worksheets' own file, but knows nothing of the
                    // key's.
                    if (!QFile::exists(order.keyPath)) {
                        return writeAndTell(parent, compose, order);
                    }
                    confirm(parent,
                            Text("Practice", "The answer key goes in {file}, which already exists. "
                                             "Replace it?")
                                .fill({{"file", shownPath(order.keyPath)}}),
                            Text("Files", "Replace"),
                            [parent, compose, order] { writeAndTell(parent, compose, order); });
                });
}

/// `nameFor` gives the file's name for a set.
void askOrder(QWidget* parent, const QString& title, bool hasSets, const ComposeSheets& compose,
              const std::function<QString(int)>& nameFor)
{
    auto* dialog = new QDialog(parent);
    Ui::WorksheetDialog form{};
    form.setupUi(dialog);
    form.lessonTitle->setText(title);
    for (QWidget* part : QWidgetList{form.about, form.setLabel, form.setNumber, form.setNote}) {
        part->setVisible(hasSets);
    }
    form.students->setMaximum(limits::worksheetVariants);
    form.setNumber->setMaximum(largestSet);
    form.setNumber->setValue(firstSet);
    // Left to itself, Qt caps a dialog at two thirds of the screen, which clips large text.
    const int width = dialog->sizeHint().width();
    dialog->resize(width, dialog->heightForWidth(width));
    openDialog(dialog, [=] {
        askWhere(
            parent, compose, nameFor(form.setNumber->value()),
            {.set = form.setNumber->value(),
             .variants = form.eachStudent->isChecked() ? form.students->value() : usualVariants,
             .paper = form.paper->paper()});
    });
}

} // namespace

void saveWorksheets(QWidget* parent, const Lesson& lesson)
{
    askOrder(parent, lesson.title.toString(), true, exercisesOf(lesson), [&lesson](int set) {
        return Text("Practice", "worksheets-{lesson}-{set}.pdf")
            .fill({{"lesson", lesson.title.toString().toLower().replace(' ', '-')}, {"set", set}});
    });
}

void saveWorksheets(QWidget* parent, const Walkthrough& assignment, const Catalog& catalog)
{
    askOrder(parent, titleOf(assignment), false, sheetsOf(assignment, catalog),
             [name = fileNameFrom(titleOf(assignment), ".pdf")](int) { return name; });
}

} // namespace pixelaula
