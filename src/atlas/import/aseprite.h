// Aseprite's exports of less, or more, than one entry for each frame.
#pragma once

#include "atlas/import/atlas_entries.h"

namespace pixelaula::atlas {

/// With "Split Layers", each layer of a frame has an entry. This makes them one again.
std::vector<FrameEntry> withLayersJoined(std::vector<FrameEntry> entries, const QJsonArray& layers);

/// Each entry's number in the sprite, rising. Tags count by those, even if only one was exported.
std::vector<int> spriteNumbers(const std::vector<FrameEntry>& entries, const QJsonArray& frameTags);

} // namespace pixelaula::atlas
