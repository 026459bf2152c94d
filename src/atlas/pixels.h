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

/// Both clockwise, from the top.
constexpr std::array<QPoint, 4> fourWays{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<Qt::Edge, 4> fourEdges{Qt::TopEdge, Qt::RightEdge, Qt::BottomEdge,
                                                   Qt::LeftEdge};

inline QRect grown(const QRect& area, int by)
{
    return area.adjusted(-by, -by, by, by);
}

/// The outermost row or column on that side.
inline QRect sideOf(QRect area, Qt::Edge edge)
{
    switch (edge) {
    case Qt::TopEdge:
        return {area.topLeft(), area.topRight()};
    case Qt::RightEdge:
        return {area.topRight(), area.bottomRight()};
    case Qt::BottomEdge:
        return {area.bottomLeft(), area.bottomRight()};
    default:
        return {area.topLeft(), area.bottomLeft()};
    }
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
