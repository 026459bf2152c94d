#include "core/error.h"
#include "widgets/platform/host.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

#include <shlobj.h>

namespace pixelaula::platform {
namespace {

void writeToRegistry()
{
    const QString program =
        '"' + QDir::toNativeSeparators(QCoreApplication::applicationFilePath()) + '"';
    QSettings classes(R"(HKEY_CURRENT_USER\Software\Classes)", QSettings::NativeFormat);
    classes.setValue(".pixelaula/Default", "Pixelaula.File");
    classes.setValue("Pixelaula.File/Default", "Pixelaula");
    classes.setValue("Pixelaula.File/DefaultIcon/Default", program + ",0");
    classes.setValue("Pixelaula.File/shell/open/command/Default", program + R"( "%1")");
    classes.sync();
    if (classes.status() != QSettings::NoError) {
        throw Error(
            Text("Files", "Windows does not let this user choose the program for a kind of file."));
    }
    SHChangeNotify(SHCNE_ASSOCCHANGED, SHCNF_IDLIST, nullptr, nullptr);
}

} // namespace

void (*const claimFileType)() = writeToRegistry;

} // namespace pixelaula::platform
