// A student's own looks for the things in a game. They are one Art, with a tag for each thing.
#pragma once

#include "atlas/animation.h"

namespace pixelaula::atlas {

constexpr int largestCostume = 128;

/// Where that thing's frames lie in the art's picture; none if it keeps its built-in look. Throws
/// Error for unusable art.
std::vector<QRect> costumePlaces(const Art& art, const QString& id);
/// Without the empty margin that all its frames share, which would make it look small.
Animation cropped(Animation costume);
/// No frames if it has none.
Animation costumeOf(const Art& art, const QString& id);
/// The frames are centred in equal squares, and shrunk if those are past largestCostume.
Art withCostume(const Art& art, const QString& id, const Animation& costume,
                const Progress& progress = {});

} // namespace pixelaula::atlas
