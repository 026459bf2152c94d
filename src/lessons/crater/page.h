// The page is a grid of cells. Each has a colour and an owner, and is solid or a hole.
#pragma once

#include "core/maths.h"
#include "raster/pixel_buffer.h"

#include <bit>
#include <vector>

namespace pixelaula::crater {

constexpr QRect pageRect(0, 0, 240, 135);
constexpr int mostElements = 60; ///< Apart from the page itself.

/// In world units, of which a cell is 2 wide and 2 high.
constexpr double areaOf(const QRect& rect)
{
    return 4.0 * rect.width() * rect.height();
}

constexpr bool isOnPage(QPoint cell)
{
    return cell.x() >= 0 && cell.y() >= 0 && cell.x() < pageRect.width() &&
           cell.y() < pageRect.height();
}

/// A factor under 1 makes a colour darker.
constexpr Rgba darkened(Rgba colour, double factor)
{
    // Whole-number arithmetic is faster, so the factor is counted in 65536ths.
    const int parts = static_cast<int>(factor * 65536) + 1;
    const auto channel = [parts](int value) {
        return static_cast<std::uint32_t>((value * parts + 32768) >> 16);
    };
    return std::bit_cast<Rgba>(0xFF000000 | channel(colour.blue) << 16 |
                               channel(colour.green) << 8 | channel(colour.red));
}

/// As `first ? a : b`, for a choice too irregular for the processor to guess.
constexpr Rgba either(bool first, Rgba a, Rgba b)
{
    const std::uint32_t mask = 0 - std::uint32_t{first};
    return std::bit_cast<Rgba>((std::bit_cast<std::uint32_t>(a) & mask) |
                               (std::bit_cast<std::uint32_t>(b) & ~mask));
}

struct Element {
    QRect rect;
    bool isImage = false;
    int cells = 0; ///< Those that it owned at the start.
    int lost = 0;  ///< Those that have been carved away.
    double damage = 0;
    bool attached = true;
};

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

    /// How many holes there are in a row from `cell` rightwards, up to `most`. 0 off the page.
    [[nodiscard]] int holesFrom(QPoint cell, int most) const;

    void paint(QPoint cell, Rgba colour) { m_colours[indexOf(cell)] = colour; }
    /// Makes the cell a hole, through which the wall shows.
    void remove(QPoint cell)
    {
        m_fill[indexOf(cell)] = Fill::Hole;
        paint(cell, wall(cell));
    }

    /// Does the same to that many cells, from `cell` rightwards.
    void remove(QPoint cell, int count);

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
