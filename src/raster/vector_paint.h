// Painting many pixels at once, with the widest instructions that this processor has.
#pragma once

#include "raster/blend.h"

#include <array>
#include <cmath>

namespace pixelaula {

/// The pixels of one row from `left` to `right`, both included.
struct Span {
    [[nodiscard]] int length() const { return std::max(0, right - left + 1); }

    int left;
    int right;
};

/// Lets a pixel through when its squared distance from the centre is within a limit. A dither
/// disc is sixteen such discs, one for each place in the Bayer matrix.
struct Stencil {
    /// The part of row y, within `clip`, that is inside `limit`.
    [[nodiscard]] Span span(int y, int limit, const QRect& clip) const
    {
        const int dy = y - centre.y();
        const int room = limit - dy * dy;
        const int half = room < 0 ? -1 : static_cast<int>(std::sqrt(room));
        return {std::max(clip.left(), centre.x() - half),
                std::min(clip.right(), centre.x() + half)};
    }

    QPoint centre;
    int reach;  ///< Half the side of the square that is tested.
    int widest; ///< The limit; or the largest of `limits`, if dithered.
    bool dithered = false;
    std::array<std::array<int, 4>, 4> limits;
};

/// `area` lies within the buffer.
void paintStencil(PixelBuffer& buffer, const Stencil& stencil, const QRect& area,
                  const Brush& brush);
/// One pixel through the same code, so that it gets the same bytes as in a long span.
Rgba paintOne(const Brush& brush, Rgba ground);

} // namespace pixelaula
