#include "raster/blend.h"

#include "raster/channels.h"
#include "raster/vector_paint.h"

namespace pixelaula {

Rgba blended(const Brush& brush, Rgba ground)
{
    return brush.alpha <= 0 ? ground : paintOne(brush, ground);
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
