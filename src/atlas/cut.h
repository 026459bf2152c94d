// Taking frames out of a sheet.
#pragma once

#include "atlas/animation.h"
#include "core/progress.h"

namespace pixelaula::atlas {

/// Where a frame is stored, and how a packer changed it to save room.
struct Cut {
    QRect stored;         ///< In the sheet, as it lies there.
    QSize size;           ///< Before it was trimmed.
    QPoint offset{0, 0};  ///< Of what was kept, within that size.
    bool rotated = false; ///< Stored a quarter turn clockwise.
};

/// Each frame upright and untrimmed, with its pivot at the bottom centre.
std::vector<Frame> cutFrames(const QImage& sheet, const std::vector<Cut>& cuts,
                             const Progress& progress = {});

} // namespace pixelaula::atlas
