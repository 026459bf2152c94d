#include "atlas/grid.h"

#include "atlas/cut.h"
#include "core/error.h"

#include <algorithm>

namespace pixelaula::atlas {

QSize gridShape(QSize picture, const Grid& grid)
{
    const auto fitting = [&](int room, int side) {
        return std::max(0, (room - grid.margin + grid.spacing) / (side + grid.spacing));
    };
    return {fitting(picture.width(), grid.frame.width()),
            fitting(picture.height(), grid.frame.height())};
}

std::vector<QRect> gridCells(QSize picture, const Grid& grid)
{
    const QSize shape = gridShape(picture, grid);
    if (shape.isEmpty()) {
        throw Error(Text("Atlas", "no whole frame of {w}×{h} fits in a picture of {width}×{height} "
                                  "with a margin of {margin}"),
                    {{"w", grid.frame.width()},
                     {"h", grid.frame.height()},
                     {"width", picture.width()},
                     {"height", picture.height()},
                     {"margin", grid.margin}});
    }
    checkFrameCount(qint64{shape.width()} * shape.height());
    std::vector<QRect> cells;
    for (int row = 0; row < shape.height(); ++row) {
        for (int column = 0; column < shape.width(); ++column) {
            cells.emplace_back(QPoint(grid.margin + column * (grid.frame.width() + grid.spacing),
                                      grid.margin + row * (grid.frame.height() + grid.spacing)),
                               grid.frame);
        }
    }
    return cells;
}

Animation cutGrid(const QImage& picture, const Grid& grid, const Progress& progress)
{
    std::vector<Cut> cuts;
    for (const QRect& cell : gridCells(picture.size(), grid)) {
        cuts.push_back({.stored = cell, .size = cell.size()});
    }
    return {.frames = cutFrames(picture, cuts, progress)};
}

} // namespace pixelaula::atlas
