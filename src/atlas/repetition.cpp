#include "atlas/repetition.h"

#include "atlas/pixels.h"

namespace pixelaula::atlas {
namespace {

/// Some of the picture's rows, or columns, with its ground made clear.
using Lines = std::vector<std::vector<Rgba>>;

Lines linesOf(const PixelBuffer& picture, Qt::Orientation way)
{
    constexpr int mostPixels = 100'000;
    const bool isAcross = way == Qt::Horizontal;
    const QSize size = isAcross ? picture.size() : picture.size().transposed();
    const int count = std::clamp(mostPixels / size.width(), 1, size.height());
    const bool isOpaque = std::ranges::none_of(pixelsOf(picture), isClear);
    const Rgba ground = picture.at({0, 0});
    Lines lines(count);
    for (int line = 0; line < count; ++line) {
        const int at = static_cast<int>((line + 0.5) * size.height() / count);
        for (int i = 0; i < size.width(); ++i) {
            const Rgba pixel = picture.at(isAcross ? QPoint(i, at) : QPoint(at, i));
            lines[line].push_back(isOpaque && pixel == ground ? transparent : pixel);
        }
    }
    return lines;
}

/// From 0, if the picture is the same when moved that far, to 1, if none of the drawing meets.
double mismatch(const Lines& lines, size_t shift)
{
    // Frames often differ in colour alone, so the shape counts for more.
    constexpr int ofShape = 4 * 3 * 255;
    qint64 sum = 0;
    qint64 drawn = 1;
    for (const std::vector<Rgba>& line : lines) {
        for (size_t i = shift; i < line.size(); ++i) {
            const Rgba a = line[i];
            const Rgba b = line[i - shift];
            if (!isClear(a) || !isClear(b)) {
                ++drawn;
                sum += isClear(a) != isClear(b)
                           ? ofShape
                           : std::abs(a.red - b.red) + std::abs(a.green - b.green) +
                                 std::abs(a.blue - b.blue);
            }
        }
    }
    return static_cast<double>(sum) / static_cast<double>(drawn * ofShape);
}

} // namespace

int repeatingSide(const PixelBuffer& picture, Qt::Orientation way, int side, int least)
{
    // Any picture is most like itself when moved least. One that repeats is clearly more like
    // itself at a whole frame than at parts of one.
    constexpr double clearly = 0.75;
    constexpr std::array eighths{2, 3, 4, 5, 6};
    const Lines lines = linesOf(picture, way);
    // A long strip is hardly ever one frame, so there the likeliest part will do.
    const int across = way == Qt::Horizontal ? picture.height() : picture.width();
    double bestShare = side > 3 * across ? 0.95 : 0;
    int best = side;
    for (int part = least; 2 * part <= side; ++part) {
        if (side % part != 0) {
            continue;
        }
        double usual = 0;
        for (const int eighth : eighths) {
            usual += mismatch(lines, std::max(1, part * eighth / 8)) / eighths.size();
        }
        const double share = usual > 0 ? mismatch(lines, part) / usual : 1;
        if (share < clearly) {
            return part;
        }
        if (share < bestShare) {
            bestShare = share;
            best = part;
        }
    }
    return best;
}

} // namespace pixelaula::atlas
