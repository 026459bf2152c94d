#include "raster/line.h"

#include "core/maths.h"

namespace pixelaula {

std::vector<QPoint> pixelsTowards(QPoint from, QPoint to, int stride)
{
    const QPoint way = to - from;
    const int steps = (std::max(std::abs(way.x()), std::abs(way.y())) + stride - 1) / stride;
    std::vector<QPoint> pixels;
    for (int i = 1; i <= steps; ++i) {
        pixels.push_back(from + roundHalfUp(QPointF(way) * i / steps));
    }
    return pixels;
}

} // namespace pixelaula
