#include "widgets/practice/practice_dialogs.h"

#include "classroom/practice/result_sheet.h"
#include "classroom/student.h"
#include "widgets/file_dialogs.h"
#include "widgets/paper_choice.h"
#include "widgets/typed_box.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace pixelaula {
namespace {

/// A dialog of one question. Returns its OK button.
QPushButton* askInField(QWidget* parent, const Text& title, const Text& question, QWidget* field,
                        const Then& then)
{
    auto* dialog = new QDialog(parent);
    auto* column = new QVBoxLayout(dialog);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    dialog->setWindowTitle(title.toString());
    field->setAccessibleName(title.toString());
    column->addWidget(new QLabel(question.toString()));
    column->addWidget(field);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    openDialog(dialog, then);
    return buttons->button(QDialogButtonBox::Ok);
}

} // namespace

void askSetNumber(QWidget* parent, int current, const std::function<void(int)>& then)
{
    auto* box = new WholeBox;
    box->setMaximum(largestSet);
    box->setValue(current);
    box->selectAll();
    askInField(parent, Text("Practice", "Set number"),
               Text("Practice", "Everyone with the same number gets the same questions."), box,
               [box, then] { then(box->value()); });
}

void askAndSaveResultSheet(QWidget* parent, const Lesson& lesson,
                           const std::vector<Result>& results)
{
    constexpr Text title = Text("Practice", "Result sheet");
    auto* field = new QLineEdit(currentStudent().name);
    QPushButton* ok =
        askInField(parent, title, Text("Practice", "Your name:"), field, [=, &lesson] {
            const QString student = field->text().simplified();
            askPdfPath(parent, title,
                       fileNameFrom(student.left(40) + " " + lesson.title.toString(), ".pdf"),
                       [=, &lesson](const QString& path, Paper paper) {
                           saveBytes(parent, path, [=, &lesson](const Progress&) {
                               return resultSheetPdf(lesson, results, student, QDate::currentDate(),
                                                     paper);
                           });
                       });
        });
    ok->setEnabled(currentStudent().isNamed());
    QObject::connect(field, &QLineEdit::textChanged, ok,
                     [ok](const QString& text) { ok->setEnabled(!text.trimmed().isEmpty()); });
}

} // namespace pixelaula
