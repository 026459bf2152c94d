#include "raster/digits.h"

#include <array>
#include <string>

namespace pixelaula {

QSize digitsSize(qint64 number, int scale)
{
    return QSize(4 * static_cast<int>(std::to_string(number).size()) - 1, 5) * scale;
}

void drawDigits(PixelBuffer& canvas, QPoint topLeft, qint64 number, int scale, Rgba colour)
{
    // Five rows of three bits, from the top.
    static constexpr std::array glyphs{
        0b111'101'101'101'111, 0b010'110'010'010'111, 0b111'001'111'100'111, 0b111'001'011'001'111,
        0b101'101'111'001'001, 0b111'100'111'001'111, 0b111'100'111'101'111, 0b111'001'010'010'010,
        0b111'101'111'101'111, 0b111'101'111'001'111};
    for (const char digit : std::to_string(number)) {
        for (int bit = 0; bit < 15; ++bit) {
            if ((glyphs.at(digit - '0') >> (14 - bit) & 1) != 0) {
                canvas.fill({topLeft + QPoint(bit % 3, bit / 3) * scale, QSize(scale, scale)},
                            colour);
            }
        }
        topLeft.rx() += 4 * scale;
    }
}

} // namespace pixelaula
