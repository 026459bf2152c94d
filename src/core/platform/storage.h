// Where files end up. A browser has only a file system in memory, which the page looks after.
#pragma once

#include <QString>

namespace pixelaula {

/// As a message should name that file.
QString shownPath(const QString& path);

namespace platform {

/// For settings, work and progress, unless PIXELAULA_HOME names another.
QString usualUserFolder();
/// Throws Error if the file will not last.
void afterWriting(const QString& path);

} // namespace platform
} // namespace pixelaula
