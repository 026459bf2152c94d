#include "widgets/assignments/student_dialog.h"

#include "ui_student_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/theme.h"

#include <QPushButton>

namespace pixelaula {

void askStudent(QWidget* parent, bool needsName,
                const std::function<void(const Student&, bool)>& then)
{
    auto* dialog = new QDialog(parent);
    Ui::StudentDialog form{};
    form.setupUi(dialog);
    std::vector<Student> students = knownStudents();
    const Student current = currentStudent();
    const bool isFirst = students.empty();
    if (!needsName) {
        students.insert(students.begin(), Student());
    }
    for (const Student& student : students) {
        form.students->addItem(student.isNamed() ? student.toString()
                                                 : Text("Homework", "No name").toString());
    }
    form.students->addItem(Text("Homework", "Someone new…").toString());
    form.students->setCurrentIndex(static_cast<int>(
        isFirst ? std::ssize(students) : std::ranges::find(students, current) - students.begin()));
    form.students->setHidden(isFirst);
    form.takesWork->setHidden(current.isNamed());
    form.takesWork->setChecked(isFirst);
    const auto isNew = [form] {
        return form.students->currentIndex() == form.students->count() - 1;
    };
    const auto follow = [=] {
        form.buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!isNew() || !form.name->text().trimmed().isEmpty());
    };
    QObject::connect(form.students, &QComboBox::currentIndexChanged, dialog, follow);
    // Whoever types a name is not the one in the list.
    for (const QLineEdit* box : {form.name, form.group, form.number}) {
        QObject::connect(box, &QLineEdit::textEdited, dialog,
                         [form] { form.students->setCurrentIndex(form.students->count() - 1); });
    }
    QObject::connect(form.name, &QLineEdit::textChanged, dialog, follow);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    follow();
    resizeWithText(*dialog, {380, 260});
    openDialog(dialog, [=] {
        const Student typed{form.name->text().simplified(), form.group->text().simplified(),
                            form.number->text().simplified()};
        then(isNew() ? typed : students.at(form.students->currentIndex()),
             isNew() && form.takesWork->isChecked());
    });
}

} // namespace pixelaula
