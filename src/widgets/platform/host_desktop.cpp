#include "widgets/dialogs.h"
#include "widgets/platform/host.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QProcess>
#include <QStandardPaths>

namespace pixelaula {
namespace {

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

bool platform::isDesktop()
{
    return true;
}

QString platform::address()
{
    return {};
}

void platform::enterFullScreen(QWidget& window)
{
    window.showFullScreen();
}

void platform::leaveFullScreen(QWidget& window, const QByteArray& geometry)
{
    window.showNormal();
    window.restoreGeometry(geometry);
}

void platform::readClipboard(const std::function<void(const Pasted&)>& then)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    then(data != nullptr ? Pasted::from(*data) : Pasted());
}

} // namespace pixelaula
