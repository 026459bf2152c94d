// A picture as one long row of pixels in memory: four bytes each, R, G, B, A.
#pragma once

#include "raster/rules/index.h"

#include <QImage>

#include <cstdint>

namespace pixelaula {

/// Straight alpha: the colour is stored as it is, however faint the pixel.
struct Rgba {
    bool operator==(const Rgba&) const = default;

    /// The four bytes read as one little-endian word: 0xAABBGGRR.
    [[nodiscard]] constexpr std::uint32_t packed() const
    {
        return std::uint32_t{alpha} << 24 | std::uint32_t{blue} << 16 | std::uint32_t{green} << 8 |
               red;
    }

    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
};

constexpr Rgba transparent{0, 0, 0, 0};

/// Rounds each channel, and keeps it within 0..255.
Rgba rgba(double red, double green, double blue, double alpha = 255);
/// The colour a fraction `part` of the way from one to the other.
Rgba mix(Rgba from, Rgba to, double part);

/// In a type that is wide enough for any picture.
constexpr qsizetype pixelIndex(qsizetype x, qsizetype y, qsizetype width)
{
    return raster::indexOf(x, y, width);
}

/// Copies share their pixels until one of them is written to.
class PixelBuffer {
public:
    PixelBuffer() = default;
    /// Starts transparent.
    explicit PixelBuffer(QSize size);
    explicit PixelBuffer(const QImage& image);

    [[nodiscard]] int width() const { return m_size.width(); }
    [[nodiscard]] int height() const { return m_size.height(); }
    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] QRect rect() const { return {QPoint(), m_size}; }
    [[nodiscard]] bool contains(QPoint p) const
    {
        return p.x() >= 0 && p.y() >= 0 && p.x() < width() && p.y() < height();
    }
    [[nodiscard]] const QImage& image() const { return m_image; }

    [[nodiscard]] const Rgba* pixels() const
    {
        return reinterpret_cast<const Rgba*>(m_image.constBits());
    }
    Rgba* pixels() { return reinterpret_cast<Rgba*>(m_image.bits()); }

    /// Transparent outside the buffer.
    [[nodiscard]] Rgba at(QPoint p) const
    {
        return contains(p) ? pixels()[pixelIndex(p.x(), p.y(), width())] : transparent;
    }
    /// A write outside the buffer is dropped; it would land in another row.
    void set(QPoint p, Rgba colour)
    {
        if (contains(p)) {
            pixels()[pixelIndex(p.x(), p.y(), width())] = colour;
        }
    }

    void clear() { fill(rect(), transparent); }
    void fill(const QRect& area, Rgba colour);
    /// Copies the bytes of `area` of `source` as they are, with no blending.
    void copy(const PixelBuffer& source, const QRect& area, QPoint to);

private:
    QImage m_image;
    QSize m_size{0, 0};
};

} // namespace pixelaula
