// The page is a grid of cells. Each has a colour and an owner, and is solid or a hole.
#pragma once

#include "raster/pixel_buffer.h"

#include <QList>

#include <vector>

namespace pixelaula::crater {

constexpr QRect pageRect(0, 0, 240, 135);
constexpr int mostElements = 60; ///< Apart from the page itself.

/// In world units, of which a cell is 2 wide and 2 high.
constexpr double areaOf(const QRect& rect)
{
    return 4.0 * rect.width() * rect.height();
}

constexpr QPointF centreOf(QPoint cell)
{
    return {cell.x() + 0.5, cell.y() + 0.5};
}

/// A factor under 1 makes a colour darker.
constexpr Rgba darkened(Rgba colour, double factor)
{
    const auto channel = [factor](int value) {
        const double halfUp = value * factor + 0.5;
        return static_cast<std::uint8_t>(halfUp);
    };
    return {channel(colour.red), channel(colour.green), channel(colour.blue)};
}

struct Element {
    QRect rect;
    bool isImage = false;
    int cells = 0; ///< Those that it owned at the start.
    int lost = 0;  ///< Those that have been carved away.
    double damage = 0;
    bool attached = true;
};

/// Copies share their cells until one of them is written to.
class Page {
public:
    Page() = default;
    /// The page itself becomes element 0. Later elements own the cells that they cover.
    Page(const PixelBuffer& picture, const std::vector<Element>& onTop);

    [[nodiscard]] bool isSolid(QPoint cell) const
    {
        const bool onPage = cell.x() >= 0 && cell.y() >= 0 && cell.x() < pageRect.width() &&
                            cell.y() < pageRect.height();
        return onPage && m_solid[indexOf(cell)];
    }
    [[nodiscard]] int owner(QPoint cell) const { return m_owners[indexOf(cell)]; }
    [[nodiscard]] Rgba colour(QPoint cell) const { return m_colours[indexOf(cell)]; }
    /// The colour of the back wall behind a cell.
    [[nodiscard]] Rgba wall(QPoint cell) const { return m_wall[indexOf(cell)]; }
    [[nodiscard]] int holes() const;

    void paint(QPoint cell, Rgba colour) { m_colours[indexOf(cell)] = colour; }
    /// Makes the cell a hole, through which the wall shows.
    void remove(QPoint cell)
    {
        m_solid[indexOf(cell)] = false;
        paint(cell, wall(cell));
    }

    void copyTo(PixelBuffer& canvas) const;
    [[nodiscard]] qsizetype bytes() const;

    std::vector<Element> elements;

private:
    static qsizetype indexOf(QPoint cell)
    {
        return pixelIndex(cell.x(), cell.y(), pageRect.width());
    }

    QList<Rgba> m_colours;
    QList<bool> m_solid;
    QList<std::uint8_t> m_owners;
    const Rgba* m_wall = nullptr;
};

} // namespace pixelaula::crater
