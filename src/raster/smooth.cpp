#include "raster/smooth.h"

#include "core/maths.h"

#include <span>

namespace pixelaula {
namespace {

double coverageAt(double depth)
{
    return std::clamp(depth, 0.0, 1.0);
}

/// Pixels that were alike stay alike, so a stretch of them needs only one blend.
void paintRun(std::span<Rgba> run, const Brush& brush)
{
    Rgba ground = transparent;
    Rgba result = blended(brush, ground);
    if (brush.isOpaque()) {
        // Whole words, so that the compiler stores several at once.
        std::fill_n(reinterpret_cast<std::uint32_t*>(run.data()), run.size(), result.packed());
        return;
    }
    for (Rgba& pixel : run) {
        if (pixel != ground) {
            ground = pixel;
            result = blended(brush, ground);
        }
        pixel = result;
    }
}

/// The last column before the shape is at its deepest in row y. Along a row it only gets deeper
/// up to there, and only shallower afterwards.
int ridgeOf(const Capsule& shape, int y)
{
    const QPointF along = shape.to - shape.from;
    const double part =
        along.y() != 0 ? std::clamp((y + 0.5 - shape.from.y()) / along.y(), 0.0, 1.0) : 0;
    return static_cast<int>(std::floor(shape.from.x() + along.x() * part - 0.5));
}

/// The left or the right edge of a shape, followed down from row to row.
class Flank {
public:
    /// `inwards` is 1 for the left edge, and −1 for the right.
    Flank(int outermost, int inwards)
        : m_outermost(outermost), m_inwards(inwards), m_edge(outermost)
    {
    }

    /// Paints the pixels that are partly covered, short of the column `end`. Returns the first
    /// that is covered whole, or else `end`.
    int paint(Rgba* row, int y, int end, const Capsule& shape, const Brush& brush)
    {
        m_edge = m_inwards > 0 ? std::min(m_edge, end) : std::max(m_edge, end);
        while (m_edge != m_outermost && shape.depthOf({m_edge - m_inwards, y}) > 0) {
            m_edge -= m_inwards;
        }
        for (int x = m_edge; x != end; x += m_inwards) {
            const double depth = shape.depthOf({x, y});
            if (depth >= 1) {
                return x;
            }
            if (depth > 0) {
                row[x] = blended({brush.colour, brush.alpha * depth, brush.blend}, row[x]);
            } else {
                m_edge = x + m_inwards;
            }
        }
        return end;
    }

private:
    int m_outermost;
    int m_inwards;
    int m_edge; ///< The first pixel that the shape touched in the row above.
};

} // namespace

double Capsule::distanceTo(QPointF point) const
{
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    // How far along the line its nearest point lies, from 0 to 1.
    const double part =
        squared > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / squared, 0.0, 1.0) : 0;
    return distanceBetween(point, from + along * part);
}

double Capsule::depthOf(QPoint pixel) const
{
    return radius + 0.5 - distanceTo(centreOf(pixel));
}

double Capsule::coverage(QPoint pixel) const
{
    return coverageAt(depthOf(pixel));
}

QRect Capsule::bounds() const
{
    const QRectF line = QRectF(from, to).normalized();
    const QPointF margin(radius, radius);
    return {cellAt(line.topLeft() - margin), cellAt(line.bottomRight() + margin)};
}

void drawSmooth(PixelBuffer& buffer, const Capsule& shape, const Brush& brush)
{
    const QRect area = shape.bounds() & buffer.rect();
    Flank left(area.left(), 1);
    Flank right(area.right(), -1);
    Rgba* pixels = buffer.pixels();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        Rgba* row = pixels + pixelIndex(0, y, buffer.width());
        const int ridge = std::clamp(ridgeOf(shape, y), area.left() - 1, area.right());
        const int first = left.paint(row, y, ridge + 1, shape, brush);
        const int last = right.paint(row, y, ridge, shape, brush);
        paintRun({row + first, row + last + 1}, brush);
    }
}

} // namespace pixelaula
