// The program has no console of its own, so it borrows that of whoever started it.
#include "app/commands/terminal.h"

#include <array>
#include <cstdio>
#include <windows.h>

namespace pixelaula::platform {
namespace {

std::array<HANDLE, 2> handles;

/// Of a file or a pipe that the stream was sent to, or else of the console.
HANDLE ownHandle(DWORD stream)
{
    HANDLE copy = nullptr;
    if (GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN) {
        return nullptr;
    }
    DuplicateHandle(GetCurrentProcess(), GetStdHandle(stream), GetCurrentProcess(), &copy, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    return copy;
}

} // namespace

void takeOverTerminal(const QString& logPath)
{
    handles = {ownHandle(STD_OUTPUT_HANDLE), ownHandle(STD_ERROR_HANDLE)};
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (HANDLE& handle : handles) {
        if (handle == nullptr) {
            handle = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
                                 nullptr, OPEN_EXISTING, 0, nullptr);
        }
    }
    _wfreopen(logPath.isEmpty() ? L"NUL" : logPath.toStdWString().c_str(), L"a", stderr);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
}

bool print(Stream stream, const QString& text)
{
    HANDLE handle = handles[static_cast<size_t>(stream)];
    DWORD written = 0;
    // A console takes UTF-16, whatever its code page is. Files and pipes get UTF-8.
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
        return WriteConsoleW(handle, text.utf16(), text.size(), &written, nullptr) != 0;
    }
    const QByteArray bytes = text.toUtf8();
    return handle == INVALID_HANDLE_VALUE ||
           WriteFile(handle, bytes.data(), bytes.size(), &written, nullptr) != 0;
}

} // namespace pixelaula::platform
