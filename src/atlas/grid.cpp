#include "atlas/grid.h"

#include "atlas/cut.h"
#include "atlas/pixels.h"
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

std::vector<QRect> drawnCells(const QImage& picture, const Grid& grid)
{
    const PixelBuffer pixels(picture);
    const auto isAll = [&](const QRect& cell, Rgba ground) {
        for (int y = cell.top(); y <= cell.bottom(); ++y) {
            const auto row =
                pixelsOf(pixels).subspan(pixelIndex(cell.x(), y, pixels.width()), cell.width());
            if (!std::ranges::all_of(
                    row, [&](Rgba pixel) { return isClear(pixel) || pixel == ground; })) {
                return false;
            }
        }
        return true;
    };
    std::vector<QRect> cells = gridCells(picture.size(), grid);
    // A sheet with no transparency has its ground in its corners, with something drawn on it.
    const Rgba corner = pixels.at({0, 0});
    const bool hasGround =
        !isAll(cells.front(), corner) &&
        std::ranges::all_of(std::array{cells.front().topRight(), cells.front().bottomLeft(),
                                       cells.front().bottomRight()},
                            [&](QPoint p) { return pixels.at(p) == corner; });
    while (cells.size() > 1 && isAll(cells.back(), hasGround ? corner : transparent)) {
        cells.pop_back();
    }
    return cells;
}

int sideFor(int count, int length, const Grid& grid)
{
    // The margin may or may not come again after the last frame.
    const int room = length - grid.margin + grid.spacing;
    const int used = (room - grid.margin) % count == 0 ? room - grid.margin : room;
    return std::max(1, used / count - grid.spacing);
}

Animation cutGrid(const QImage& picture, const Grid& grid, const Progress& progress)
{
    std::vector<Cut> cuts;
    for (const QRect& cell : drawnCells(picture, grid)) {
        cuts.push_back({.stored = cell, .size = cell.size()});
    }
    return {.frames = cutFrames(picture, cuts, progress)};
}

} // namespace pixelaula::atlas
