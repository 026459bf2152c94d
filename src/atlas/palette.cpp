#include "atlas/palette.h"

#include "atlas/pixels.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace pixelaula::atlas {
namespace {

constexpr int binCount = 1 << 15;

/// The top five bits of each channel.
int binOf(Rgba pixel)
{
    return (pixel.red >> 3) << 10 | (pixel.green >> 3) << 5 | pixel.blue >> 3;
}

int squaredDifference(Rgba a, Rgba b)
{
    const auto square = [](int value) { return value * value; };
    return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
}

struct ColourBin {
    /// How badly it is served so far. The root lets a small, distinct colour, an eye's, compete.
    [[nodiscard]] double need() const { return std::sqrt(pixels) * error; }

    Rgba colour;
    double pixels = 0; ///< A faint one counts for less.
    int error = 1 << 20;
};

QRgb toQRgb(Rgba pixel)
{
    return qRgba(pixel.red, pixel.green, pixel.blue, pixel.alpha);
}

} // namespace

QImage indexedIfPossible(const PixelBuffer& pixels, const Progress& progress)
{
    constexpr int mostEntries = 256;
    QImage indexed(pixels.size(), QImage::Format_Indexed8);
    // Qt saves the table 0, 1, 2… of greys as a grey PNG. Entry 0 is filled last to avoid that.
    QList<QRgb> table(1);
    QHash<QRgb, uchar> entries;
    for (int y = 0; y < pixels.height(); ++y) {
        progress.update(y, pixels.height());
        const Rgba* row = pixels.pixels() + pixelIndex(0, y, pixels.width());
        uchar* line = indexed.scanLine(y);
        for (int x = 0; x < pixels.width(); ++x) {
            if (x > 0 && row[x] == row[x - 1]) {
                line[x] = line[x - 1];
                continue;
            }
            const QRgb colour = toQRgb(row[x]);
            if (!entries.contains(colour)) {
                if (entries.size() == mostEntries) {
                    return pixels.image();
                }
                const auto entry = static_cast<uchar>(entries.size() + 1);
                table.resize(std::max<qsizetype>(table.size(), entry + 1));
                table[entry] = colour;
                entries[colour] = entry;
            }
            line[x] = entries[colour];
        }
    }
    indexed.setColorTable(table);
    return indexed;
}

Palette::Palette(const Animation& animation, int colours) : m_nearest(binCount)
{
    std::vector<ColourBin> bins(binCount);
    for (const Frame& frame : animation.frames) {
        for (const Rgba pixel : pixelsOf(frame.pixels)) {
            if (!isClear(pixel)) {
                bins[binOf(pixel)].colour = pixel;
                bins[binOf(pixel)].pixels += pixel.alpha / 255.0;
            }
        }
    }
    std::erase_if(bins, [](const ColourBin& bin) { return bin.pixels == 0; });
    for (int chosen = 0; chosen < colours && !bins.empty(); ++chosen) {
        const Rgba neediest = std::ranges::max(bins, {}, &ColourBin::need).colour;
        for (ColourBin& bin : bins) {
            if (const int error = squaredDifference(bin.colour, neediest); error < bin.error) {
                bin.error = error;
                m_nearest[binOf(bin.colour)] = neediest;
            }
        }
    }
}

Rgba Palette::nearest(Rgba pixel) const
{
    Rgba colour = m_nearest[binOf(pixel)];
    colour.alpha = pixel.alpha;
    return colour;
}

} // namespace pixelaula::atlas
