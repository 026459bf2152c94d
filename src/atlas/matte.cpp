#include "atlas/matte.h"

#include "atlas/pixels.h"
#include "atlas/sheet.h"
#include "raster/nearest.h"

#include <algorithm>
#include <functional>

namespace pixelaula::atlas {
namespace {

bool isWhite(Rgba pixel)
{
    return std::min({pixel.red, pixel.green, pixel.blue}) >= 240;
}

/// Mixing with white raises every channel.
bool isWhitened(Rgba pixel, Rgba original)
{
    const int red = pixel.red - original.red;
    const int green = pixel.green - original.green;
    const int blue = pixel.blue - original.blue;
    return std::min({red, green, blue}) >= 0 && red + green + blue > 3 * 24;
}

int indexIn(const PixelBuffer& frame, QPoint p)
{
    return static_cast<int>(pixelIndex(p.x(), p.y(), frame.width()));
}

template <class Test>
bool hasNeighbour(const PixelBuffer& frame, QPoint p, Test test)
{
    return std::ranges::any_of(
        fourWays, [&](QPoint way) { return frame.contains(p + way) && test(frame.at(p + way)); });
}

/// A highlight whitens one side of a drawing. A matte goes all the way round.
PixelList ifMost(PixelList found, size_t candidates)
{
    constexpr size_t fewest = 4;
    return found.size() >= fewest && found.size() * 3 > candidates * 2 ? std::move(found)
                                                                       : PixelList();
}

struct Fringe {
    PixelList whitened;
    std::vector<int> inner; ///< For each pixel, the nearest one that no matte can have reached.
};

Fringe fringeOf(const PixelBuffer& frame)
{
    const std::span<const Rgba> pixels = pixelsOf(frame);
    const bool isSmooth = std::ranges::any_of(pixels, isSoft);
    if (!isSmooth && std::ranges::none_of(pixels, isClear)) {
        return {};
    }
    // The edge of a smooth drawing is its soft pixels; that of a hard one, its outermost.
    const auto isInner = [&](int i) {
        return pixels[i].alpha == 255 &&
               (isSmooth || !hasNeighbour(frame, {i % frame.width(), i / frame.width()}, isClear));
    };
    Fringe fringe{.inner = nearestMarked(frame.size(), isInner)};
    size_t edge = 0;
    for (int i = 0; i < std::ssize(pixels); ++i) {
        if (!isClear(pixels[i]) && fringe.inner[i] >= 0 && fringe.inner[i] != i) {
            ++edge;
            // Solid, pure white is an outline that the artist meant.
            const bool isMeant = pixels[i] == Rgba{255, 255, 255};
            if (!isMeant && isWhitened(pixels[i], pixels[fringe.inner[i]])) {
                fringe.whitened.push_back(i);
            }
        }
    }
    fringe.whitened = ifMost(std::move(fringe.whitened), edge);
    return fringe;
}

PixelList hiddenWhite(const PixelBuffer& frame)
{
    if (std::ranges::none_of(pixelsOf(frame), [](Rgba p) { return isClear(p) && isWhite(p); })) {
        return {};
    }
    PixelList found;
    size_t beside = 0;
    const auto isColoured = [](Rgba pixel) { return !isClear(pixel) && !isWhite(pixel); };
    forEachIn(frame.rect(), [&](QPoint p) {
        if (isClear(frame.at(p)) && hasNeighbour(frame, p, std::not_fn(isClear))) {
            ++beside;
            if (isWhite(frame.at(p)) && hasNeighbour(frame, p, isColoured)) {
                found.push_back(indexIn(frame, p));
            }
        }
    });
    return ifMost(std::move(found), beside);
}

} // namespace

PixelList whiteBackground(const PixelBuffer& frame)
{
    const QRect all = frame.rect();
    const std::array corners{all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()};
    if (!std::ranges::all_of(corners, [&](QPoint p) { return isWhite(frame.at(p)); }) ||
        std::ranges::any_of(pixelsOf(frame), [](Rgba pixel) { return pixel.alpha < 255; })) {
        return {};
    }
    // A flood fill from the border spares the white inside the drawing, such as an eye's.
    PixelList found;
    std::vector<bool> reached(pixelsOf(frame).size());
    const auto reach = [&](QPoint p) {
        if (frame.contains(p) && !reached[indexIn(frame, p)] && isWhite(frame.at(p))) {
            reached[indexIn(frame, p)] = true;
            found.push_back(indexIn(frame, p));
        }
    };
    forEachOnRim(all, reach);
    for (size_t next = 0; next < found.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        for (const QPoint way : fourWays) {
            reach(QPoint(found[next] % frame.width(), found[next] / frame.width()) + way);
        }
    }
    return found;
}

void clearWhiteBackground(PixelBuffer& frame)
{
    for (const int i : whiteBackground(frame)) {
        frame.pixels()[i] = transparent;
    }
}

PixelList whiteMatte(const PixelBuffer& frame)
{
    PixelList found = fringeOf(frame).whitened;
    std::ranges::copy(hiddenWhite(frame), std::back_inserter(found));
    return found;
}

void removeWhiteMatte(PixelBuffer& frame)
{
    const Fringe fringe = fringeOf(frame);
    Rgba* pixels = frame.pixels();
    for (const int i : fringe.whitened) {
        const std::uint8_t alpha = pixels[i].alpha;
        pixels[i] = pixels[fringe.inner[i]];
        pixels[i].alpha = alpha;
    }
    if (!hiddenWhite(frame).empty()) {
        bleedAlpha(frame);
    }
}

} // namespace pixelaula::atlas
