#include "raster/enlarge.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

namespace pixelaula {
namespace {

constexpr unsigned wholeShare = 256;

/// Where a column or a row of the screen takes its colour from.
struct Tap {
    int index;
    unsigned nextShare; ///< Of the one after it.
};

std::vector<Tap> tapsAlong(int first, int count, double offset, double scale, int size,
                           Enlarging how)
{
    std::vector<Tap> taps(count);
    for (int i = 0; i < count; ++i) {
        const double middle = (first + i + 0.5 - offset) / scale;
        // Between two centres the colour changes evenly; a crisp picture changes it all at the
        // border.
        const double place = std::clamp(middle - 0.5, 0.0, size - 1.0);
        const double steepness = how == Enlarging::Smooth ? 1 : (scale < 1 ? 1e9 : scale);
        const double share =
            std::clamp((place - std::floor(place) - 0.5) * steepness + 0.5, 0.0, 1.0);
        const auto nextShare = static_cast<unsigned>(std::lround(share * wholeShare));
        taps[i] = {static_cast<int>(place) + static_cast<int>(nextShare / wholeShare),
                   nextShare % wholeShare};
    }
    return taps;
}

/// Two channels at a time, in the two halves of a word.
QRgb mixed(QRgb first, QRgb second, unsigned share)
{
    constexpr unsigned even = 0x00FF00FF;
    const unsigned rest = wholeShare - share;
    return (((first & even) * rest + (second & even) * share) >> 8 & even) |
           (((first >> 8 & even) * rest + (second >> 8 & even) * share) & ~even);
}

QRgb onto(QRgb backdrop, Rgba pixel)
{
    const auto word = std::bit_cast<unsigned>(pixel);
    const unsigned alpha = word >> 24;
    return mixed(backdrop, word << 16 | (word & 0xFF00) | (word >> 16 & 0xFF),
                 alpha + (alpha >> 7)) |
           0xFF000000;
}

/// The canvas's rows at the screen's width. It keeps the last two.
class WidenedRows {
public:
    WidenedRows(const PixelBuffer& canvas, std::vector<Tap> columns, QRgb backdrop)
        : m_canvas(canvas), m_columns(std::move(columns)), m_backdrop(backdrop),
          m_flat(canvas.width() + 1), m_mixes(std::ranges::any_of(m_columns, &Tap::nextShare))
    {
    }

    const QRgb* at(int y)
    {
        auto& [held, row] = m_rows[y % 2];
        if (held != y + 1) {
            held = y + 1;
            row.resize(m_columns.size());
            widen(m_canvas.pixels() + pixelIndex(0, y, m_canvas.width()), row.data());
        }
        return row.data();
    }

private:
    void widen(const Rgba* source, QRgb* row)
    {
        const int first = m_columns.front().index;
        const int end = std::min(m_columns.back().index + 2, m_canvas.width());
        const QRgb backdrop = m_backdrop;
        if (!m_mixes && end - first > std::ssize(m_columns)) {
            std::ranges::transform(m_columns, row,
                                   [=](Tap tap) { return onto(backdrop, source[tap.index]); });
            return;
        }
        QRgb* flat = m_flat.data();
        std::transform(source + first, source + end, flat + first,
                       [=](Rgba pixel) { return onto(backdrop, pixel); });
        if (m_mixes) {
            std::ranges::transform(m_columns, row, [=](Tap tap) {
                return mixed(flat[tap.index], flat[tap.index + 1], tap.nextShare);
            });
        } else {
            std::ranges::transform(m_columns, row, [=](Tap tap) { return flat[tap.index]; });
        }
    }

    const PixelBuffer& m_canvas;
    std::vector<Tap> m_columns;
    QRgb m_backdrop;
    std::vector<QRgb> m_flat;
    bool m_mixes;
    std::array<std::pair<int, std::vector<QRgb>>, 2> m_rows; ///< Each with its y, counted from 1.
};

} // namespace

QImage enlarged(const PixelBuffer& canvas, const QTransform& toScreen, const QRect& part,
                Enlarging how, QRgb backdrop)
{
    QImage image(part.size(), QImage::Format_RGB32);
    if (image.isNull()) {
        return image;
    }
    const int width = part.width();
    WidenedRows rows(canvas,
                     tapsAlong(part.x(), width, toScreen.dx(), toScreen.m11(), canvas.width(), how),
                     backdrop);
    for (int y = 0; const Tap tap : tapsAlong(part.y(), part.height(), toScreen.dy(),
                                              toScreen.m22(), canvas.height(), how)) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y++));
        const QRgb* upper = rows.at(tap.index);
        if (tap.nextShare == 0) {
            std::copy_n(upper, width, line);
        } else {
            std::transform(
                upper, upper + width, rows.at(tap.index + 1), line,
                [tap](QRgb above, QRgb below) { return mixed(above, below, tap.nextShare); });
        }
    }
    return image;
}

} // namespace pixelaula
