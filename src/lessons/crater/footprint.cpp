#include "lessons/crater/footprint.h"

#include "core/maths.h"

#include <algorithm>
#include <span>

namespace pixelaula::crater {

Footprint::Footprint(const Hole& hole, const Page& page)
{
    // The waves matter only in the band where the edge can be.
    const double inner = std::max(0.0, hole.r - hole.swing());
    const double outer = hole.r + hole.swing();
    const QPointF centre = hole.centre;
    const QPointF corner(outer, outer);
    const QRect square = QRect(cellAt(centre - corner), cellAt(centre + corner)) & pageRect;
    m_square = square;
    m_covered.resize(qsizetype{square.width()} * square.height());

    struct Cell {
        std::uint8_t x, y;
    };
    static_assert(pageRect.width() <= 256 && pageRect.height() <= 256);
    QVarLengthArray<Cell, 4096> band(m_covered.size());
    Cell* next = band.data();
    bool* covered = m_covered.data();
    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const QPointF offset = centreOf(QPoint(x, y)) - centre;
            const double squared = QPointF::dotProduct(offset, offset);
            const bool within = squared < inner * inner;
            *covered++ = within;
            // Every cell is written down, but only one in the band is kept: no branch to guess.
            *next = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
            next += int{squared <= outer * outer} - int{within};
        }
    }
    Cell* solid = band.data();
    for (const Cell cell : std::span(band.data(), next)) {
        *solid = cell;
        solid += int{page.isSolid({cell.x, cell.y})};
    }
    for (const auto [x, y] : std::span(band.data(), solid)) {
        m_covered[indexOf({x, y})] = hole.contains(centreOf(QPoint(x, y)));
    }
}

} // namespace pixelaula::crater
