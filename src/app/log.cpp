#include "app/log.h"

#include "classroom/user_folder.h"

#include <QFileInfo>
#include <QProcess>

#include <atomic>
#include <cstdio>

#if __has_include(<unistd.h>)
#include <unistd.h>
#else
#include <io.h>
#endif

namespace pixelaula {
namespace {

constexpr qint64 largestLog = 256 * 1024;

std::FILE* terminal = stderr;

void logMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    // A warning in every frame must not fill a USB stick.
    static std::atomic<qint64> written = 0;
    const QByteArray line = qFormatLogMessage(type, context, message).toUtf8() + '\n';
    if (written.fetch_add(line.size()) < largestLog) {
        std::fputs(line.constData(), stderr);
    }
    if (type == QtFatalMsg) {
        printToTerminal(message + '\n');
    }
}

} // namespace

void startLog()
{
    const QString path = writableUserPath("log.txt");
    QFile log(path);
    if (!log.open(log.size() > largestLog ? QIODevice::WriteOnly : QIODevice::Append)) {
        log.setFileName(QProcess::nullDevice());
        std::ignore = log.open(QIODevice::WriteOnly);
    }
    // libpng writes its complaints straight to the descriptor, so the descriptor itself moves.
    if (std::FILE* const original = fdopen(dup(fileno(stderr)), "w")) {
        terminal = original;
    }
    dup2(log.handle(), fileno(stderr));
    qSetMessagePattern("%{time yyyy-MM-dd hh:mm:ss} %{type}: %{message}");
    qInstallMessageHandler(logMessage);
}

void printToTerminal(const QString& text)
{
    std::fputs(qUtf8Printable(text), terminal);
    std::fflush(terminal);
}

} // namespace pixelaula
