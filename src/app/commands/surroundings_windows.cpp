#include "app/commands/surroundings.h"

#include <QDir>

#include <array>
#include <windows.h>

void pixelaula::platform::prepareSurroundings()
{
    // FreeType gives the letters the widths that they have everywhere else.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
    }
    // On a USB stick, the work travels with the program.
    std::array<wchar_t, 4096> program{};
    GetModuleFileNameW(nullptr, program.data(), program.size() - 1);
    const QString path = QString::fromWCharArray(program.data());
    const QString beside = QFileInfo(path).dir().filePath("Pixelaula-data");
    const bool isOnStick = GetDriveTypeW(path.left(3).toStdWString().c_str()) == DRIVE_REMOVABLE;
    if (qEnvironmentVariableIsEmpty("PIXELAULA_HOME") &&
        (isOnStick ? QDir().mkpath(beside) : QFileInfo(beside).isDir())) {
        _wputenv_s(L"PIXELAULA_HOME", beside.toStdWString().c_str());
    }
}
