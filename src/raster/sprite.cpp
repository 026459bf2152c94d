#include "raster/sprite.h"

#include "core/maths.h"
#include "raster/blend.h"

namespace pixelaula {
namespace {

/// Works backwards, from a canvas pixel to the sheet. Going forwards would leave gaps.
class SpriteSampler {
public:
    SpriteSampler(const PixelBuffer& sheet, const Sprite& sprite)
        : m_pixels(sheet.pixels()), m_sheetWidth(sheet.width()), m_sprite(sprite),
          m_turn(direction(sprite.rotation)), m_scaleX(sprite.source.width() / sprite.size.width()),
          m_scaleY(sprite.source.height() / sprite.size.height())
    {
    }

    [[nodiscard]] Rgba at(QPoint pixel) const
    {
        const QRect& source = m_sprite.source;
        const QPointF offset = centreOf(pixel) - m_sprite.centre;
        const double u =
            (offset.x() * m_turn.x() + offset.y() * m_turn.y()) * m_scaleX + source.width() / 2.0;
        const double v =
            (offset.y() * m_turn.x() - offset.x() * m_turn.y()) * m_scaleY + source.height() / 2.0;
        const bool inside = u >= 0 && v >= 0 && u < source.width() && v < source.height();
        return inside ? m_pixels[pixelIndex(source.x() + static_cast<int>(u),
                                            source.y() + static_cast<int>(v), m_sheetWidth)]
                      : transparent;
    }

    /// The upright box round the turned sprite.
    [[nodiscard]] QRect bounds() const
    {
        const double across = std::abs(m_turn.x());
        const double down = std::abs(m_turn.y());
        const QSizeF half = m_sprite.size / 2;
        const QPointF reach(half.width() * across + half.height() * down,
                            half.width() * down + half.height() * across);
        return {cellAt(m_sprite.centre - reach), cellAt(m_sprite.centre + reach)};
    }

private:
    const Rgba* m_pixels;
    int m_sheetWidth;
    Sprite m_sprite;
    QPointF m_turn;
    double m_scaleX;
    double m_scaleY;
};

} // namespace

Rgba spritePixel(const PixelBuffer& sheet, const Sprite& sprite, QPoint pixel)
{
    return SpriteSampler(sheet, sprite).at(pixel);
}

void drawSprite(PixelBuffer& canvas, const PixelBuffer& sheet, const Sprite& sprite)
{
    const SpriteSampler sampler(sheet, sprite);
    const QRect area = sampler.bounds() & canvas.rect();
    Rgba* pixels = canvas.pixels();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const Rgba colour = sampler.at({x, y});
            Rgba& ground = pixels[pixelIndex(x, y, canvas.width())];
            if (colour.alpha == 255 && sprite.alpha >= 1) {
                ground = colour;
            } else if (colour.alpha > 0) {
                ground = blended({colour, sprite.alpha * colour.alpha / 255}, ground);
            }
        }
    }
}

} // namespace pixelaula
