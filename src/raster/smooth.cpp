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
    Rgba ground = run.front();
    Rgba result = blended(brush, ground);
    for (Rgba& pixel : run) {
        if (pixel != ground) {
            ground = pixel;
            result = blended(brush, ground);
        }
        pixel = result;
    }
}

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
    Rgba* pixels = buffer.pixels();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right();) {
            // A step changes the depth by 1 at most, so far from the edge many pixels are alike.
            const double depth = shape.depthOf({x, y});
            const double clear = std::max(-depth, depth - 1);
            const auto run = static_cast<size_t>(std::clamp(clear, 1.0, area.right() + 1.0 - x));
            if (depth > 0) {
                paintRun({pixels + pixelIndex(x, y, buffer.width()), run},
                         {brush.colour, brush.alpha * coverageAt(depth), brush.blend});
            }
            x += static_cast<int>(run);
        }
    }
}

} // namespace pixelaula
