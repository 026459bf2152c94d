// Running work from the window: errors become messages, and long work can be cancelled.
#pragma once

#include "core/progress.h"
#include "core/text.h"

class QWidget;

namespace pixelaula {

/// Always as plain text, because a message may quote a user's file.
void showError(QWidget* parent, const QString& message);
/// Whether the user chose `action`, rather than Cancel.
bool confirm(QWidget* parent, const QString& question, const Text& action);

/// Returns false, after showing its message, if `work` throws an Error.
bool attempt(QWidget* parent, const std::function<void()>& work);

/// The same, on another thread, so `work` must not touch a widget. If it lasts, a dialog shows
/// its progress; cancelling there also returns false.
bool attemptWithProgress(QWidget* parent, const Text& label,
                         const std::function<void(const Progress&)>& work);

/// File dialogs that start in the folder last used. They return an empty string if cancelled.
QString askOpenPath(QWidget* parent, const Text& title, const QString& filter);
/// `suggestion` is a file name; its suffix is added to a name that has none.
QString askSavePath(QWidget* parent, const Text& title, const QString& suggestion);

} // namespace pixelaula
