#include "widgets/tasks.h"

#include "classroom/user_folder.h"
#include "core/error.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardPaths>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <future>

namespace pixelaula {
namespace {

using namespace std::chrono_literals;

/// Returns when the work has ended or the user has cancelled.
bool showProgress(QWidget* parent, const Text& label, const std::future<void>& work,
                  const std::atomic<double>& done)
{
    QDialog dialog(parent);
    dialog.setObjectName("progress");
    auto* layout = new QVBoxLayout(&dialog);
    auto* bar = new QProgressBar;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    bar->setAccessibleName(label.toString());
    layout->addWidget(new QLabel(label.toString()));
    layout->addWidget(bar);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    QTimer poll;
    poll.callOnTimeout([&] {
        bar->setValue(static_cast<int>(100 * done));
        if (work.wait_for(0s) == std::future_status::ready) {
            dialog.accept();
        }
    });
    poll.start(30ms);
    return dialog.exec() == QDialog::Accepted;
}

QString askPath(QFileDialog& dialog)
{
    // The system's dialog speaks the system's language, which need not be the one chosen here.
    dialog.setOption(QFileDialog::DontUseNativeDialog);
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString folder = userSettings().value("folder", documents).toString();
    dialog.setDirectory(QDir(folder).exists() ? folder : QDir::homePath());
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = dialog.selectedFiles().value(0);
    userSettings().setValue("folder", QFileInfo(path).path());
    return path;
}

} // namespace

void showError(QWidget* parent, const QString& message)
{
    QMessageBox box(QMessageBox::Warning, "Pixelaula", message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool confirm(QWidget* parent, const QString& question, const Text& action)
{
    QMessageBox box(QMessageBox::Question, "Pixelaula", question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(action.toString(), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

bool attempt(QWidget* parent, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        showError(parent, error.message());
    } catch (const std::bad_alloc&) {
        showError(parent, outOfMemory().message());
    } catch (const Cancelled&) {
        return false;
    }
    return false;
}

bool attemptWithProgress(QWidget* parent, const Text& label,
                         const std::function<void(const Progress&)>& work)
{
    std::atomic<double> done = 0;
    std::atomic<bool> wanted = true;
    const Progress progress([&](double fraction) {
        done.store(fraction, std::memory_order_relaxed);
        return wanted.load();
    });
    std::future<void> result = std::async(std::launch::async, work, std::cref(progress));
    if (result.wait_for(200ms) != std::future_status::ready) {
        wanted = showProgress(parent, label, result, done);
    }
    return attempt(parent, [&] { result.get(); });
}

QString askOpenPath(QWidget* parent, const Text& title, const QString& filter)
{
    QFileDialog dialog(parent, title.toString(), {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askPath(dialog);
}

QString askSavePath(QWidget* parent, const Text& title, const QString& suggestion)
{
    const QString suffix = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, title.toString(), suggestion, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion);
    return askPath(dialog);
}

} // namespace pixelaula
