// The browser's own picker, and its downloads.
#include "core/platform/page_browser.h"
#include "widgets/file_dialogs.h"
#include "widgets/platform/picker_browser.h"

#include <QDialogButtonBox>
#include <QPointer>
#include <QVBoxLayout>

namespace pixelaula {
namespace {

void pick(QWidget* parent, const char* function, const TakePaths& then)
{
    platform::requestFiles(function, [alive = QPointer(parent), then](const QStringList& paths) {
        if (alive != nullptr && !paths.isEmpty()) {
            then(paths);
        }
    });
}

} // namespace

// No filter: a phone greys out every file of a kind that it does not know.
void askOpenPaths(QWidget* parent, const Text& /*title*/, const QString& /*filter*/,
                  const TakePaths& then)
{
    pick(parent, "chooseFiles", then);
}

void askFolder(QWidget* parent, const Text& /*title*/, const TakePath& then)
{
    pick(parent, "chooseFolder", [then](const QStringList& paths) { then(paths.first()); });
}

void askSavePath(QWidget* parent, const Text& title, const QString& suggestion,
                 const TakePath& then, QWidget* options)
{
    const QString path =
        QString::fromEcmaString(platform::page().call<emscripten::val>("newFolder")) + '/' +
        suggestion;
    if (options == nullptr) {
        return then(path);
    }
    auto* dialog = new QDialog(parent);
    auto* column = new QVBoxLayout(dialog);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    dialog->setWindowTitle(title.toString());
    column->addWidget(options);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    openDialog(dialog, [path, then] { then(path); });
}

} // namespace pixelaula
