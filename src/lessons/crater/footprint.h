// Which solid cells lie within a hole's edge.
#pragma once

#include "lessons/crater/hole.h"
#include "lessons/crater/page.h"

#include <QVarLengthArray>

namespace pixelaula::crater {

/// Asks Hole::contains about all the doubtful cells in one go. With nothing waiting on each
/// answer, the processor works on several at once.
class Footprint {
public:
    Footprint(const Hole& hole, const Page& page);

    /// The part of the page that the hole could reach.
    [[nodiscard]] const QRect& square() const { return m_square; }
    /// For a cell of the square. The answer holds only if the cell is solid.
    [[nodiscard]] bool covers(QPoint cell) const { return m_covered[indexOf(cell)]; }

private:
    [[nodiscard]] qsizetype indexOf(QPoint cell) const
    {
        return pixelIndex(cell.x() - m_square.x(), cell.y() - m_square.y(), m_square.width());
    }

    QRect m_square;
    QVarLengthArray<bool, 4096> m_covered;
};

} // namespace pixelaula::crater
