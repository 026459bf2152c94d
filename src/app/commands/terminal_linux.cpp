#include "app/commands/terminal.h"

#include <QFile>
#include <QProcess>

#include <cstdio>
#include <unistd.h>

namespace pixelaula::platform {
namespace {

std::FILE* terminalErrors = stderr;

} // namespace

void takeOverTerminal(const QString& logPath)
{
    QFile log(logPath.isEmpty() ? QProcess::nullDevice() : logPath);
    // libpng writes its complaints straight to the descriptor, so the descriptor itself moves.
    if (std::FILE* const original = fdopen(dup(fileno(stderr)), "w");
        original != nullptr && log.open(QIODevice::Append)) {
        terminalErrors = original;
        dup2(log.handle(), fileno(stderr));
    }
}

bool print(Stream stream, const QString& text)
{
    std::FILE* const file = stream == Stream::Output ? stdout : terminalErrors;
    return std::fputs(qUtf8Printable(text), file) >= 0 && std::fflush(file) == 0;
}

} // namespace pixelaula::platform
