#include "lessons/crater/distances.h"

#include <algorithm>
#include <array>

namespace pixelaula::crater {
namespace {

constexpr int longestReach = 100;
constexpr std::int16_t outOfSight = longestReach * longestReach;
/// The compiler works on a block of a fixed size in one vector instruction.
constexpr int blockCells = 8;

QRect grown(const QRect& rect, int margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

} // namespace

Distances::Distances(const std::vector<QPoint>& cells, const QRect& bounds, double farthest,
                     const Trace& trace)
    : m_area(grown(bounds, static_cast<int>(farthest))),
      m_reach(trace.isListening()
                  ? std::min(longestReach, std::max(m_area.width(), m_area.height()))
                  : static_cast<int>(farthest)),
      m_width(grown(bounds, m_reach).width()), m_padding(m_reach * m_width + blockCells),
      m_origin(m_padding - (bounds.y() - m_reach) * m_width - (bounds.x() - m_reach)),
      m_squares(m_width * grown(bounds, m_reach).height() + 2 * m_padding, outOfSight)
{
    for (const QPoint cell : cells) {
        m_squares[indexOf(cell)] = 0;
    }
    // dx² + dy² splits in two: the best dx² along each row, then the best sum down each column.
    spread(1);
    spread(m_width);
}

void Distances::spread(int stride)
{
    const std::vector<std::int16_t> before = m_squares;
    for (int i = m_padding; i < std::ssize(before) - m_padding; i += blockCells) {
        std::array<std::int16_t, blockCells> best{};
        std::copy_n(&before[i], blockCells, best.begin());
        for (int k = 1; k <= m_reach; ++k) {
            const std::int16_t* behind = &before[i - k * stride];
            const std::int16_t* ahead = &before[i + k * stride];
            for (int j = 0; j < blockCells; ++j) {
                best[j] = std::min(
                    best[j], static_cast<std::int16_t>(std::min(behind[j], ahead[j]) + k * k));
            }
        }
        std::copy_n(best.begin(), blockCells, &m_squares[i]);
    }
}

} // namespace pixelaula::crater
