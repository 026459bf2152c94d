// A picture whose frames are all one size, in rows and columns.
#pragma once

#include "atlas/animation.h"
#include "core/progress.h"

namespace pixelaula::atlas {

struct Grid {
    bool operator==(const Grid&) const = default;

    QSize frame;
    int margin = 0;  ///< Before the first column and the first row.
    int spacing = 0; ///< Between frames.
};

/// Columns and rows. Only whole frames count, and the last needs no gap after it.
QSize gridShape(QSize picture, const Grid& grid);
/// Row by row. Throws Error if there is none, or too many.
std::vector<QRect> gridCells(QSize picture, const Grid& grid);
/// Those cells, without the blank ones at the end.
std::vector<QRect> drawnCells(const QImage& picture, const Grid& grid);
/// The side of a frame, if so many lie along that length.
int sideFor(int count, int length, const Grid& grid);
Animation cutGrid(const QImage& picture, const Grid& grid, const Progress& progress = {});

/// From the empty lanes between the drawings, or from how they repeat where they touch; failing
/// that, a strip of squares or one frame.
Grid guessGrid(const QImage& picture, const Progress& progress = {});

} // namespace pixelaula::atlas
