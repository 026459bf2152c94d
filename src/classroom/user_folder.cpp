#include "classroom/user_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace pixelaula {

QString userPath(const QString& relative)
{
    const QString usual =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pixelaula";
    return QDir(qEnvironmentVariable("PIXELAULA_HOME", usual)).absoluteFilePath(relative);
}

QString writableUserPath(const QString& relative)
{
    const QString path = userPath(relative);
    QDir().mkpath(QFileInfo(path).path());
    return path;
}

QSettings userSettings()
{
    return {userPath("settings.ini"), QSettings::IniFormat};
}

} // namespace pixelaula
