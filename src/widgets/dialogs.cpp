#include "widgets/dialogs.h"

#include <QPushButton>

namespace pixelaula {

void openDialog(QDialog* dialog, const Then& accepted)
{
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog, accepted](int result) {
        dialog->deleteLater();
        if (result == QDialog::Accepted && accepted) {
            accepted();
        }
    });
    dialog->open();
}

void ask(QWidget* parent, QMessageBox::Icon icon, const QString& message,
         const std::vector<Reply>& replies)
{
    auto* box = new QMessageBox(icon, "Pixelaula", message, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    QHash<const QAbstractButton*, Then> calls;
    for (const Reply& reply : replies) {
        QPushButton* button = box->addButton(reply.label.toString(), reply.role);
        if (calls.isEmpty()) {
            box->setDefaultButton(button);
        }
        calls[button] = reply.then;
    }
    QObject::connect(box, &QDialog::finished, box, [box, calls] {
        if (const Then then = calls.value(box->clickedButton())) {
            then();
        }
    });
    openDialog(box);
}

void inform(QWidget* parent, const QString& message)
{
    ask(parent, QMessageBox::Information, message, {{okWord}});
}

void showError(QWidget* parent, const QString& message, const Then& then)
{
    ask(parent, QMessageBox::Warning, message, {{okWord, QMessageBox::AcceptRole, then}});
}

void confirm(QWidget* parent, const QString& question, const Text& action, const Then& then)
{
    ask(parent, QMessageBox::Question, question,
        {{cancelWord, QMessageBox::RejectRole}, {action, QMessageBox::AcceptRole, then}});
}

} // namespace pixelaula
