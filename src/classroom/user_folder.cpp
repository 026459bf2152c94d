#include "classroom/user_folder.h"
#include "core/platform/storage.h"

#include <QDir>

namespace pixelaula {

QString userPath(const QString& relative)
{
    return QDir(qEnvironmentVariable("PIXELAULA_HOME", platform::usualUserFolder()))
        .absoluteFilePath(relative);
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

QString setAside(const QString& path, const Error& cause)
{
    const QString aside = writableUserPath("damaged/" + QFileInfo(path).fileName());
    return Text("Files", "A file of kept work could not be read: {cause}. It is now {file}")
        .fill({{"cause", cause.message()},
               {"file", shownPath(QFile::rename(path, aside) ? aside : path)}});
}

} // namespace pixelaula
