// A scene file in the fragment of an address, which a browser never sends to a server.
#pragma once

#include <QString>

namespace pixelaula {

/// Throws Error if no chat would take a link so long.
QString linkTo(const QString& address, const QByteArray& sceneFile);
bool isSceneLink(const QString& link);
/// Throws Error.
QByteArray sceneFileIn(const QString& link);

} // namespace pixelaula
