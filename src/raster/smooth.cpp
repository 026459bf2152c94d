#include "raster/smooth.h"

#include "core/maths.h"

namespace pixelaula {

double Capsule::distanceTo(QPointF point) const
{
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    // How far along the line its nearest point lies, from 0 to 1.
    const double part =
        squared > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / squared, 0.0, 1.0) : 0;
    return distanceBetween(point, from + along * part);
}

double Capsule::coverage(QPoint pixel) const
{
    return std::clamp(radius + 0.5 - distanceTo(pixel + QPointF(0.5, 0.5)), 0.0, 1.0);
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
        for (int x = area.left(); x <= area.right(); ++x) {
            Rgba& pixel = pixels[pixelIndex(x, y, buffer.width())];
            pixel =
                blended({brush.colour, brush.alpha * shape.coverage({x, y}), brush.blend}, pixel);
        }
    }
}

} // namespace pixelaula
