// Dialogs that never hold up the program: each opens, returns at once, and calls back.
#pragma once

#include "core/text.h"

#include <QDialog>
#include <QMessageBox>

namespace pixelaula {

using Then = std::function<void()>;

/// The dialog deletes itself once it has closed, and after `accepted` has run.
void openDialog(QDialog* dialog, const Then& accepted = {});

struct Reply {
    Text label;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    Then then;
};

/// Always as plain text, because a message may quote a user's file. The first reply is the
/// default, and Esc gives the one whose role is RejectRole.
void ask(QWidget* parent, QMessageBox::Icon icon, const QString& message,
         const std::vector<Reply>& replies);
void inform(QWidget* parent, const QString& message);
void showError(QWidget* parent, const QString& message, const Then& then = {});
/// `action` stands beside Cancel, which is the default.
void confirm(QWidget* parent, const QString& question, const Text& action, const Then& then);

inline constexpr Text okWord = Text("Dialogs", "OK");
inline constexpr Text cancelWord = Text("Dialogs", "Cancel");

} // namespace pixelaula
