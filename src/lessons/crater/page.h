// The page is a grid of cells. Each has a colour and an owner, and is solid or a hole.
#pragma once

#include "atlas/page_layout.h"
#include "core/maths.h"
#include "raster/pixel_buffer.h"

#include <vector>

namespace pixelaula::crater {

constexpr QRect pageRect(0, 0, 240, 135);

constexpr bool isOnPage(QPoint cell)
{
    return cell.x() >= 0 && cell.y() >= 0 && cell.x() < pageRect.width() &&
           cell.y() < pageRect.height();
}

struct Element {
    QRect rect;
    bool isImage = false;
    int cells = 0; ///< Those that it owned at the start.
    int lost = 0;  ///< Those that have been carved away.
    double damage = 0;
    bool attached = true;
};

QRect boundsOf(const std::vector<QPoint>& cells);

class Page {
public:
    Page() = default;
    /// The page itself becomes element 0. Later elements own the cells that they cover.
    Page(const PixelBuffer& picture, const std::vector<Element>& onTop);

    [[nodiscard]] bool isSolid(QPoint cell) const
    {
        return isOnPage(cell) && m_fill[indexOf(cell)] == Fill::Solid;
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
        m_fill[indexOf(cell)] = Fill::Hole;
        paint(cell, wall(cell));
    }

    void copyTo(PixelBuffer& canvas) const;
    [[nodiscard]] qsizetype bytes() const;

    std::vector<Element> elements;

private:
    enum class Fill : std::uint8_t { Hole, Solid };

    static qsizetype indexOf(QPoint cell)
    {
        return pixelIndex(cell.x(), cell.y(), pageRect.width());
    }

    std::vector<Rgba> m_colours;
    std::vector<Fill> m_fill;
    std::vector<std::uint8_t> m_owners;
    const Rgba* m_wall = nullptr;
};

} // namespace pixelaula::crater
