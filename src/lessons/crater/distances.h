// How far each cell near a hole is from it.
#pragma once

#include "core/trace.h"

#include <QRect>

#include <cmath>
#include <cstdint>
#include <vector>

namespace pixelaula::crater {

/// Exact up to `farthest` cells. Looking no farther makes it several times as fast as
/// nearestMarked.
class Distances {
public:
    /// `bounds` holds all of `cells`. For a listener, it measures the farther cells too.
    Distances(const std::vector<QPoint>& cells, const QRect& bounds, double farthest,
              const Trace& trace);

    /// The cells that can be asked about: `bounds`, and `farthest` more on each side.
    [[nodiscard]] const QRect& area() const { return m_area; }
    /// The nearest of the cells; something over `farthest` if none is that near.
    [[nodiscard]] double to(QPoint cell) const { return std::sqrt(m_squares[indexOf(cell)]); }

private:
    [[nodiscard]] int indexOf(QPoint cell) const
    {
        return m_origin + cell.y() * m_width + cell.x();
    }
    void spread(int stride);

    QRect m_area;
    int m_reach;
    int m_width;
    int m_padding; ///< Spare entries at each end, so that no read needs a test.
    int m_origin;  ///< Where the cell (0, 0) would be.
    std::vector<std::int16_t> m_squares;
};

} // namespace pixelaula::crater
