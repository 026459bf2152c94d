#include "raster/pixel_buffer.h"

#include "core/maths.h"

#include <algorithm>
#include <bit>
#include <new>

namespace pixelaula {

static_assert(sizeof(Rgba) == 4 && std::endian::native == std::endian::little);

Rgba rgba(double red, double green, double blue, double alpha)
{
    const auto byte = [](double value) {
        return static_cast<std::uint8_t>(roundHalfUp(std::clamp(value, 0.0, 255.0)));
    };
    return {byte(red), byte(green), byte(blue), byte(alpha)};
}

Rgba mix(Rgba from, Rgba to, double part)
{
    const auto between = [part](int a, int b) { return a + (b - a) * part; };
    return rgba(between(from.red, to.red), between(from.green, to.green),
                between(from.blue, to.blue), between(from.alpha, to.alpha));
}

PixelBuffer::PixelBuffer(QSize size) : m_image(size, QImage::Format_RGBA8888), m_size(size)
{
    if (m_image.isNull() && !size.isEmpty()) {
        throw std::bad_alloc();
    }
    clear();
}

PixelBuffer::PixelBuffer(const QImage& image)
    : m_image(image.convertToFormat(QImage::Format_RGBA8888)), m_size(image.size())
{
}

void PixelBuffer::fill(const QRect& area, Rgba colour)
{
    const QRect inside = area.isEmpty() ? QRect() : area & rect();
    if (inside.isEmpty()) {
        return;
    }
    Rgba* corner = pixels() + pixelIndex(inside.x(), inside.y(), width());
    constexpr int fewPixels = 256;
    if (inside.width() * inside.height() < fewPixels) {
        for (int y = 0; y < inside.height(); ++y) {
            std::fill_n(corner + pixelIndex(0, y, width()), inside.width(), colour);
        }
        return;
    }
    // A view of the same memory takes a while to set up, but lets Qt's vector code do the filling.
    QImage(reinterpret_cast<uchar*>(corner), inside.width(), inside.height(),
           m_image.bytesPerLine(), QImage::Format_RGBA8888)
        .fill(colour.packed());
}

void PixelBuffer::copy(const PixelBuffer& source, const QRect& area, QPoint to)
{
    const QPoint shift = to - area.topLeft();
    const QRect target = (area & source.rect()).translated(shift) & rect();
    Rgba* destination = pixels();
    for (int y = target.top(); y <= target.bottom(); ++y) {
        std::copy_n(source.pixels() +
                        pixelIndex(target.x() - shift.x(), y - shift.y(), source.width()),
                    target.width(), destination + pixelIndex(target.x(), y, width()));
    }
}

} // namespace pixelaula
