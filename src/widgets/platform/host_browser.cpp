#include "core/platform/page_browser.h"
#include "widgets/platform/host.h"
#include "widgets/platform/picker_browser.h"

#include <QDesktopServices>

#include <emscripten/bind.h>
#include <utility>

namespace pixelaula {
namespace {

std::function<void(const QStringList&)> waitingForFiles;

void receiveFiles(const emscripten::val& paths)
{
    if (const auto then = std::exchange(waitingForFiles, {})) {
        then(platform::pathsFrom(paths));
    }
}

} // namespace

EMSCRIPTEN_BINDINGS(picker)
{
    emscripten::function("receiveFiles", receiveFiles);
}

void openElsewhere(QWidget* /*parent*/, const QUrl& url)
{
    QDesktopServices::openUrl(url);
}

namespace platform {

QStringList pathsFrom(const emscripten::val& array)
{
    QStringList paths;
    for (const emscripten::val& path : emscripten::vecFromJSArray<emscripten::val>(array)) {
        paths << QString::fromEcmaString(path);
    }
    return paths;
}

void requestFiles(const char* function, std::function<void(const QStringList&)> then)
{
    waitingForFiles = std::move(then);
    page().call<void>(function);
}

bool isDesktop()
{
    return false;
}

QString address()
{
    return QString::fromEcmaString(page()["address"]);
}

void enterFullScreen(QWidget& /*window*/)
{
    page().call<void>("setFullScreen", true);
}

void leaveFullScreen(QWidget& /*window*/, const QByteArray& /*geometry*/)
{
    page().call<void>("setFullScreen", false);
}

void readClipboard(const std::function<void(const Pasted&)>& then)
{
    requestFiles("readClipboard", [then](const QStringList& paths) { then({paths}); });
}

void (*const claimFileType)() = nullptr;

} // namespace platform
} // namespace pixelaula
