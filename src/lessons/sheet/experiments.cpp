#include "lessons/sheet/experiments.h"

#include "atlas/palette.h"
#include "atlas/pixels.h"
#include "lessons/sheet/rules/rules.h"
#include "raster/blend.h"

#include <QBuffer>

#include <algorithm>
#include <array>

namespace pixelaula::sheet {
namespace {

void flatten(PixelBuffer& picture, Rgba ground)
{
    for (Rgba& pixel : atlas::writablePixelsOf(picture)) {
        pixel = blended({pixel, pixel.alpha / 255.0}, ground);
    }
}

/// Each pixel is mixed with the three that lie towards `shift`.
PixelBuffer smeared(const PixelBuffer& frame, double shift)
{
    PixelBuffer result(frame.size());
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            result.set({x, y}, sampleLinear(frame, {x + 0.5 + shift, y + 0.5 + shift}, true));
        }
    }
    return result;
}

} // namespace

void putOnCard(PixelBuffer& frame, int index)
{
    constexpr std::array cards{Rgba{20, 34, 60}, Rgba{200, 255, 110}};
    flatten(frame, cards[index % cards.size()]);
}

void soften(PixelBuffer& frame, double softness)
{
    frame = smeared(smeared(frame, softness / 2), -softness / 2);
}

void reduceColours(PixelBuffer& picture, int budget)
{
    const atlas::Palette palette({.frames = {{picture}}}, budget);
    for (Rgba& pixel : atlas::writablePixelsOf(picture)) {
        pixel = pixel.alpha > 0 ? palette.nearest(pixel) : pixel;
    }
}

void addMatte(PixelBuffer& picture)
{
    for (Rgba& pixel : atlas::writablePixelsOf(picture)) {
        const Rgba onWhite = blended({pixel, pixel.alpha / 255.0}, matteColour);
        pixel = {onWhite.red, onWhite.green, onWhite.blue, pixel.alpha};
    }
}

std::vector<Rgba> firstColours(const PixelBuffer& picture, int count)
{
    std::vector<Rgba> colours;
    for (const Rgba pixel : atlas::pixelsOf(picture)) {
        const Rgba colour{pixel.red, pixel.green, pixel.blue};
        if (pixel.alpha > 0 && std::ssize(colours) < count &&
            std::ranges::count(colours, colour) == 0) {
            colours.push_back(colour);
        }
    }
    std::ranges::stable_sort(colours, {}, [](Rgba c) { return qGray(c.red, c.green, c.blue); });
    return colours;
}

Edge topEdgeOf(const PixelBuffer& picture)
{
    const std::span<const Rgba> pixels = atlas::pixelsOf(picture);
    const auto index =
        static_cast<int>(std::ranges::max_element(pixels, {}, &Rgba::alpha) - pixels.begin());
    const QPoint top(index % picture.width(), index / picture.width());
    return {top, picture.at(top), picture.at(top - QPoint(0, 1))};
}

qsizetype passThroughJpeg(PixelBuffer& picture, int quality)
{
    // A JPEG has no alpha.
    flatten(picture, matteColour);
    QBuffer file;
    picture.image().save(&file, "JPEG", quality);
    picture = PixelBuffer(QImage::fromData(file.data(), "JPEG"));
    return file.size();
}

} // namespace pixelaula::sheet
