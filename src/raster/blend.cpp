#include "raster/blend.h"

#include "raster/channels.h"
#include "raster/vector_paint.h"

namespace pixelaula {

Rgba blended(const Brush& brush, Rgba ground)
{
    return brush.alpha <= 0 ? ground : paintOne(brush, ground);
}

Rgba blendedByOwnRule(const Brush& brush, Rgba ground, QPoint cell)
{
    const double a = brush.alpha;
    const double pa = ground.alpha / 255.0;
    const bool isOver = brush.blend == Blend::Over;
    const double A = brush.newAlpha(pa);
    const auto channel = [&](double c, double p) {
        return isOver ? brush.rules->over(c, a, p, pa, A, cell.x(), cell.y(), brush.t)
                      : brush.rules->additive(c, a, p, pa, A, cell.x(), cell.y(), brush.t);
    };
    const double red = channel(brush.colour.red, ground.red);
    const double green = channel(brush.colour.green, ground.green);
    return rgba(red, green, channel(brush.colour.blue, ground.blue), 255 * A);
}

void blendPixel(PixelBuffer& buffer, QPoint pixel, const Brush& brush)
{
    buffer.set(pixel, blended(brush, buffer.at(pixel)));
}

Rgba raster::toBytes(Channels mixed, double alpha, const Brush& brush, Rgba ground)
{
    const auto byte = [&](double exact, std::uint8_t Rgba::* channel) {
        constexpr double doubt = 0.011;
        const auto low = static_cast<std::uint8_t>(exact + (0.5 - doubt));
        const auto high = static_cast<std::uint8_t>(exact + (0.5 + doubt));
        return low == high ? low : std::clamp(paintOne(brush, ground).*channel, low, high);
    };
    return {byte(mixed.red, &Rgba::red), byte(mixed.green, &Rgba::green),
            byte(mixed.blue, &Rgba::blue), byte(255 * alpha, &Rgba::alpha)};
}

} // namespace pixelaula
