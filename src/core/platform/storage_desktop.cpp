#include "core/platform/storage.h"

#include <QDir>
#include <QStandardPaths>

namespace pixelaula {

QString shownPath(const QString& path)
{
    return QDir::toNativeSeparators(path);
}

QString platform::usualUserFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pixelaula";
}

void platform::afterWriting(const QString& /*path*/) {}

} // namespace pixelaula
