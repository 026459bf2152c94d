#include "app/commands/log.h"

#include "app/commands/terminal.h"
#include "classroom/user_folder.h"

#include <QFileInfo>

#include <atomic>
#include <cstdio>

namespace pixelaula {
namespace {

constexpr qint64 largestLog = 256 * 1024;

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
    const bool isWritable =
        log.open(log.size() > largestLog ? QIODevice::WriteOnly : QIODevice::Append);
    log.close();
    platform::takeOverTerminal(isWritable ? path : QString());
    qSetMessagePattern("%{time yyyy-MM-dd hh:mm:ss} %{type}: %{message}");
    qInstallMessageHandler(logMessage);
}

void printToTerminal(const QString& text)
{
    platform::print(platform::Stream::Errors, text);
}

} // namespace pixelaula
