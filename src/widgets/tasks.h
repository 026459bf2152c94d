// Long work that a user has asked for: it shows its progress, and it can be cancelled.
#pragma once

#include "core/worker.h"
#include "widgets/dialogs.h"

namespace pixelaula {

class TaskDialog : public QDialog {
public:
    TaskDialog(QWidget* parent, const Text& label);
    /// However the work ends.
    void done(int result) override;

    Worker worker;
};

/// `work` runs on a Worker, and `done` gets its result. If it lasts, a dialog shows its progress.
/// An error is shown, unless `failed` takes it. After Cancel, or once `parent` has gone, neither
/// is called.
template <class Work, class Done>
void runTask(QWidget* parent, const Text& label, Work work, Done done, Worker::Failed failed = {})
{
    auto* task = new TaskDialog(parent, label);
    task->worker.start(
        std::move(work),
        [task, done = std::move(done)](auto&&... result) {
            task->accept();
            done(std::forward<decltype(result)>(result)...);
        },
        [task, parent, failed = std::move(failed)](const Error& error) {
            task->reject();
            failed ? failed(error) : showError(parent, error.message());
        });
}

} // namespace pixelaula
