// Small ways of looking at a frame's pixels.
#pragma once

#include "raster/pixel_buffer.h"

#include <array>
#include <span>

namespace pixelaula::atlas {

inline std::span<const Rgba> pixelsOf(const PixelBuffer& buffer)
{
    return {buffer.pixels(), static_cast<size_t>(buffer.width()) * buffer.height()};
}

inline std::span<Rgba> writablePixelsOf(PixelBuffer& buffer)
{
    return {buffer.pixels(), pixelsOf(buffer).size()};
}

constexpr auto isClear = [](Rgba pixel) { return pixel.alpha == 0; };
constexpr auto isSoft = [](Rgba pixel) { return pixel.alpha > 0 && pixel.alpha < 255; };

constexpr std::array<QPoint, 4> fourWays{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

inline QRect grown(const QRect& area, int by)
{
    return area.adjusted(-by, -by, by, by);
}

template <class Visit>
void forEachIn(const QRect& area, Visit visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            visit(QPoint(x, y));
        }
    }
}

/// The outermost pixels of `area`, each once.
template <class Visit>
void forEachOnRim(const QRect& area, Visit visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const bool wholeRow = y == area.top() || y == area.bottom() || area.width() == 1;
        for (int x = area.left(); x <= area.right(); x += wholeRow ? 1 : area.width() - 1) {
            visit(QPoint(x, y));
        }
    }
}

} // namespace pixelaula::atlas
