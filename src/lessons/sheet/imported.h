// A student's own animation, in the walker's place.
#pragma once

#include "atlas/animation.h"

namespace pixelaula::sheet {

/// No frame on the canvas is larger than this.
constexpr int largestFrame = 128;

struct Imported {
    /// Throws Error for unusable art.
    explicit Imported(const Art& art);

    /// What the canvas shows: large frames are `shrink` times smaller, so that ticks stay quick.
    atlas::Animation shown;
    int shrink = 1;
    std::vector<QSize> trueSizes;
    QPointF truePivot; ///< The first frame's.
};

} // namespace pixelaula::sheet
