// Small buffers as text, and what else the raster's tests share.
#pragma once

#include "core/random.h"
#include "core/value.h"
#include "raster/pixel_buffer.h"

#include <QStringList>

#include <algorithm>

namespace pixelaula::testing {

/// A row a line: `.` is transparent, `#` is opaque and `+` is in between.
inline QStringList asciiOf(const PixelBuffer& buffer)
{
    QStringList rows(buffer.height());
    for (int y = 0; y < buffer.height(); ++y) {
        for (int x = 0; x < buffer.width(); ++x) {
            const int alpha = buffer.at({x, y}).alpha;
            rows[y] += alpha == 0 ? '.' : (alpha == 255 ? '#' : '+');
        }
    }
    return rows;
}

/// Any colour; one in four is opaque and one in four transparent.
inline Rgba anyPixel(Random& random)
{
    Rgba pixel;
    for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue}) {
        *channel = random.whole(0, 255);
    }
    pixel.alpha = std::clamp(random.whole(-128, 383), 0, 255);
    return pixel;
}

inline PixelBuffer noise(QSize size, Random& random)
{
    PixelBuffer buffer(size);
    std::generate_n(buffer.pixels(), size.width() * size.height(),
                    [&] { return anyPixel(random); });
    return buffer;
}

inline QString formatRgba(Rgba colour)
{
    return Value(colour).toString(0);
}

} // namespace pixelaula::testing
