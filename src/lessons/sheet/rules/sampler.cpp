// Two filters. Nearest reads one pixel; linear mixes four, even if they are not
// the frame's own.
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

Rgba sampleNearest(const PixelBuffer& atlas, QPointF point)
{
    return atlas.at(cellAt(point));
}

Rgba sampleLinear(const PixelBuffer& atlas, QPointF point, bool premultiplied)
{
    // A pixel's colour belongs to its middle.
    const QPointF p = point - QPointF(0.5, 0.5);
    double r = 0;
    double g = 0;
    double b = 0;
    double a = 0;
    double sum = 0;
    for (int k = 0; k < 4; ++k) {
        const QPoint cell = cellAt(p) + QPoint(k % 2, k / 2);
        const Rgba c = atlas.at(cell);
        const double share =
            (1 - std::abs(p.x() - cell.x())) * (1 - std::abs(p.y() - cell.y()));
        // Premultiplied, a transparent pixel has no say in the colour.
        const double w = premultiplied ? share * c.alpha : share;
        r += w * c.red;
        g += w * c.green;
        b += w * c.blue;
        a += share * c.alpha;
        sum += w;
    }
    return sum > 0 ? rgba(r / sum, g / sum, b / sum, a) : transparent;
}

} // namespace pixelaula::sheet
