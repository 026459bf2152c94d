// A first guess at a sheet's grid: the one with the most frames that cuts through no drawing.
#include "atlas/grid.h"
#include "atlas/pixels.h"
#include "atlas/repetition.h"
#include "core/input_limits.h"

#include <algorithm>

namespace pixelaula::atlas {
namespace {

/// Neighbouring columns, or rows, that each hold some of the drawing.
struct Band {
    int first;
    int last;
};

std::vector<Band> bandsOf(const std::vector<char>& used)
{
    std::vector<Band> bands;
    for (int i = 0; i < std::ssize(used); ++i) {
        if (used[i] && (i == 0 || !used[i - 1])) {
            bands.push_back({i, i});
        } else if (used[i]) {
            bands.back().last = i;
        }
    }
    return bands;
}

/// Whether every band lies within one frame, and each of the `count` frames has one.
bool suitsBands(const std::vector<Band>& bands, int count, int side, int margin, int spacing)
{
    int reached = -1;
    for (const Band band : bands) {
        const int frame = (band.first - margin) / (side + spacing);
        const int start = margin + frame * (side + spacing);
        if (band.first < start || band.last >= start + side || frame > reached + 1) {
            return false;
        }
        reached = frame;
    }
    return reached == count - 1;
}

/// The smallest frame that divides `length` evenly and suits the bands; 0 if none does.
int frameSide(const std::vector<Band>& bands, int length, int margin, int spacing)
{
    for (int count = std::min<int>(std::ssize(bands), limits::frames); count > 0; --count) {
        const int room = length - 2 * margin - (count - 1) * spacing;
        if (room > 0 && room % count == 0 &&
            suitsBands(bands, count, room / count, margin, spacing)) {
            return room / count;
        }
    }
    return 0;
}

qint64 framesIn(QSize picture, const Grid& grid)
{
    const QSize shape = grid.frame.isEmpty() ? QSize(0, 0) : gridShape(picture, grid);
    return qint64{shape.width()} * shape.height();
}

/// Splits what the lanes left whole, wherever frames touch.
QSize splitByRepetition(const PixelBuffer& pixels, QSize cell)
{
    constexpr int smallest = 4;
    const bool isWhole = cell == pixels.size();
    // What lanes have parted is split again only if it is long; and a frame is seldom a sliver.
    const auto split = [&](Qt::Orientation way, int side, int other, int least) {
        return isWhole || side >= 1.6 * other
                   ? repeatingSide(pixels, way, side, std::max(smallest, least))
                   : side;
    };
    const int shorter = std::min(cell.width(), cell.height());
    const QSize both(split(Qt::Horizontal, cell.width(), cell.height(), shorter / 64),
                     split(Qt::Vertical, cell.height(), cell.width(), shorter / 64));
    if (std::max(both.width(), both.height()) <= 3 * std::min(both.width(), both.height())) {
        return both;
    }
    return {split(Qt::Horizontal, cell.width(), cell.height(), both.height() / 3),
            split(Qt::Vertical, cell.height(), cell.width(), both.width() / 3)};
}

} // namespace

Grid guessGrid(const QImage& picture, const Progress& progress)
{
    const PixelBuffer pixels(picture);
    const QSize size = pixels.size();
    const Rgba ground = pixels.at({0, 0});
    std::vector<char> usedColumns(size.width());
    std::vector<char> usedRows(size.height());
    forEachIn(pixels.rect(), [&](QPoint p) {
        if (p.x() == 0) {
            progress.update(p.y(), size.height());
        }
        if (!isClear(pixels.at(p)) && pixels.at(p) != ground) {
            usedColumns[p.x()] = usedRows[p.y()] = 1;
        }
    });
    const std::vector<Band> columns = bandsOf(usedColumns);
    const std::vector<Band> rows = bandsOf(usedRows);

    constexpr int widestGap = 4;
    Grid best{size};
    for (int spacing = 0; spacing <= widestGap; ++spacing) {
        for (int margin = 0; margin <= spacing; ++margin) {
            const Grid grid{{frameSide(columns, size.width(), margin, spacing),
                             frameSide(rows, size.height(), margin, spacing)},
                            margin,
                            spacing};
            const qint64 frames = framesIn(size, grid);
            // A gap can be traded for frame size, so between equals the square is likelier.
            const auto isSquare = [](const Grid& g) { return g.frame == g.frame.transposed(); };
            const bool isBetter =
                frames > framesIn(size, best) ||
                (frames > 1 && frames == framesIn(size, best) && isSquare(grid) && !isSquare(best));
            if (isBetter && frames <= limits::frames) {
                best = grid;
            }
        }
    }
    if (best.spacing == 0) {
        const Grid split{splitByRepetition(pixels, best.frame)};
        best = framesIn(size, split) <= limits::frames ? split : best;
    }
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    const bool isStrip = longer % shorter == 0 && longer / shorter <= limits::frames;
    return best.frame == size && isStrip ? Grid{{shorter, shorter}} : best;
}

} // namespace pixelaula::atlas
