// Where this user's settings, progress, drafts and edited articles are kept.
#pragma once

#include <QSettings>

namespace pixelaula {

/// A path inside the user's folder, which PIXELAULA_HOME can move (onto a USB stick, say).
QString userPath(const QString& relative);
/// The same, after making the folders that lead to it.
QString writableUserPath(const QString& relative);
QSettings userSettings();

} // namespace pixelaula
