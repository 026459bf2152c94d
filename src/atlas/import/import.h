// The one way in for art. What a file is, is told from its content and never from its name.
#pragma once

#include "atlas/animation.h"

#include <QStringList>

namespace pixelaula::atlas {

struct Import {
    Animation animation;
    QImage sheet;        ///< In its place, one still picture, which may yet be cut into frames.
    QStringList files;   ///< All that were read.
    QStringList notices; ///< What was left out or changed, as sentences.
};

/// Whether it is JSON, but no atlas: a scene, perhaps. Throws Error if that JSON is damaged.
bool isDocument(const QString& path);
/// Whether it is of a kind that readArt knows. It throws as isDocument does.
bool isArt(const QString& path);
/// An atlas with its pictures, an animated GIF, one picture, or several, which are frames in the
/// order of their names. An error names its file.
Import readArt(QStringList paths, const Progress& progress = {});

} // namespace pixelaula::atlas
