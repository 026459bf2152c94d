// The JSON that Aseprite and TexturePacker write beside a sheet, as a hash or as an array.
#pragma once

#include "atlas/animation.h"
#include "core/progress.h"

namespace pixelaula::atlas {

/// Whether the file is for readAtlas, and not a picture: it starts as JSON does, whatever its name.
bool isAtlasFile(const QString& path);
/// Whether this JSON describes an atlas, and not a scene or a walkthrough.
bool isAtlas(const QJsonObject& document);

/// Frames keep the order of the file. Adds each file that it reads to `inputFiles`.
/// The error leaves naming the JSON to `within`.
Animation readAtlas(const QString& path, QStringList& inputFiles, const Progress& progress = {});

} // namespace pixelaula::atlas
