// The kinds of file that readArt knows. Their errors leave naming the file to it.
#pragma once

#include "atlas/import/atlas_entries.h"
#include "atlas/import/import.h"

namespace pixelaula::atlas {

/// What an atlas says, before its pictures are read.
struct Atlas {
    std::vector<FrameEntry> entries;
    std::vector<Tag> tags;
    double scale = 1;
    QStringList notices;
};

/// From Aseprite or TexturePacker, as a hash, an array, or Phaser 3's list of pictures.
Atlas parseJsonAtlas(const QByteArray& bytes);
/// Starling's and Sparrow's XML.
Atlas parseXmlAtlas(const QByteArray& bytes);
/// Reads the pictures that the atlas at `path` names, and takes its frames out of them.
Import cutAtlas(const Atlas& atlas, const QString& path, const Progress& progress);

/// Each frame as it shows, on top of what the earlier ones have left.
std::vector<Frame> decodeGif(const QByteArray& bytes, const Progress& progress = {});

} // namespace pixelaula::atlas
