// Where this user's settings, work, progress, drafts and edited articles are kept.
#pragma once

#include "core/error.h"

#include <QSettings>

namespace pixelaula {

/// A path inside the user's folder, which PIXELAULA_HOME can move (onto a USB stick, say).
QString userPath(const QString& relative);
/// The same, after making the folders that lead to it.
QString writableUserPath(const QString& relative);
QSettings userSettings();

/// Moves a file that cannot be read to where it is in nobody's way. Returns the words that say so.
QString setAside(const QString& path, const Error& cause);

} // namespace pixelaula
