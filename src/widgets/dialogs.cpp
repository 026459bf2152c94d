#include "widgets/dialogs.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>
#include <QUrl>

namespace pixelaula {
namespace {

constexpr Text okWord = Text("Dialogs", "OK");

void offerAddress(QWidget* parent, const QUrl& url)
{
    const QString address =
        url.isLocalFile() ? QDir::toNativeSeparators(url.toLocalFile()) : url.toString();
    ask(parent, QMessageBox::Warning,
        Text("Dialogs", "This computer has no browser or editor set up to open this. Start one "
                        "yourself, and open:\n\n{address}")
            .fill({{"address", address}}),
        {{okWord, QMessageBox::RejectRole},
         {Text("Dialogs", "Copy the address"), QMessageBox::ActionRole,
          [address] { QGuiApplication::clipboard()->setText(address); }}});
}

} // namespace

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

void openElsewhere(QWidget* parent, const QUrl& url)
{
    // Qt counts it a success that xdg-open started, even if that then finds no program.
    const QString launcher = QStandardPaths::findExecutable("xdg-open");
    if (launcher.isEmpty()) {
        if (!QDesktopServices::openUrl(url)) {
            offerAddress(parent, url);
        }
        return;
    }
    // It has no parent, so that the browser outlives this program.
    auto* process = new QProcess;
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
    QObject::connect(process, &QProcess::finished, parent->window(),
                     [window = parent->window(), url](int exitCode) {
                         if (exitCode != 0) {
                             offerAddress(window, url);
                         }
                     });
    process->start(launcher, {url.toString(QUrl::FullyEncoded)});
}

} // namespace pixelaula
