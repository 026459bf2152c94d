// Highway compiles this file once for each instruction set, and picks one when the program runs.
#include "raster/vector_paint.h"

#include <hwy/cache_control.h>

#include <bit>
#include <cstring>
#include <limits>

// These have vectors with no fixed size, which cannot be members of a Colour.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/vector_paint.cpp"
#include <hwy/foreach_target.h>

#include "raster/vector_blends.h"

HWY_BEFORE_NAMESPACE();
namespace pixelaula::HWY_NAMESPACE {
namespace {

using Ints = hn::Vec<decltype(ints)>;

constexpr int tallestBand = 32;

/// The stencil's test, for one band of rows, a vector of pixels at a time.
template <bool dithered>
class Sieve {
public:
    HWY_INLINE explicit Sieve(const Stencil& stencil)
        : m_centre(stencil.centre), m_widest(stencil.widest)
    {
        if constexpr (dithered) {
            for (int y = 0; y < 4; ++y) {
                for (size_t x = 0; x < m_limits[y].size(); x += 4) {
                    std::memcpy(&m_limits[y][x], stencil.limits[y].data(), 4 * sizeof(int));
                }
            }
        }
    }

    HWY_INLINE void startBand(int top, int rows)
    {
        m_top = top;
        for (int row = 0; row < rows; row += lanes) {
            const Ints dy = hn::Iota(ints, 0) + hn::Set(ints, top + row - m_centre.y());
            hn::StoreU(hn::Set(ints, dithered ? 1 : m_widest + 1) - dy * dy, ints, &m_rooms[row]);
        }
    }

    /// The vector starts at `x`, and nothing passes outside `columns`.
    HWY_INLINE void startStrip(int x, Span columns)
    {
        const Ints xs = hn::Iota(ints, 0) + hn::Set(ints, x);
        const Ints dx = xs - hn::Set(ints, m_centre.x());
        const auto outside =
            hn::Or(xs<hn::Set(ints, columns.left), xs> hn::Set(ints, columns.right));
        m_across = hn::IfThenElse(outside, hn::Set(ints, std::numeric_limits<int>::max()), dx * dx);
        m_phase = x & 3;
    }

    [[nodiscard]] HWY_INLINE Chosen passing(int row) const
    {
        Ints room = hn::Set(ints, m_rooms[row]);
        if constexpr (dithered) {
            room += hn::LoadU(ints, &m_limits[(m_top + row) & 3][m_phase]);
        }
        return hn::RebindMask(words, m_across < room);
    }

private:
    QPoint m_centre;
    int m_widest;
    int m_top = 0;
    int m_phase = 0;
    Ints m_across; ///< dx² for each lane.
    /// For each row, what dx² must stay under. A dither disc adds each pixel's own limit.
    std::array<int, tallestBand> m_rooms;
    /// Each row of the Bayer matrix, repeated so that a vector can be read from any place in it.
    std::array<std::array<int, std::max(4, lanes) + 4>, 4> m_limits;
};

/// A band of rows at a time, in upright strips one vector wide. Finding each row's own ends, and
/// mispredicting them, would take longer than testing a few pixels too many.
template <bool dithered, class Paint>
HWY_NOINLINE void paintBands(PixelBuffer& buffer, const Stencil& stencil, QRect area,
                             const Brush& brush)
{
    Sieve<dithered> sieve(stencil);
    const Paint paint(brush);
    const qsizetype width = buffer.width();
    auto* pixels = reinterpret_cast<std::uint32_t*>(buffer.pixels());
    // A small disc is one band. A large one has low bands, which follow its outline closely.
    const bool single = area.height() <= tallestBand;
    const int height = single ? tallestBand : 8;
    for (int top = area.top(); top <= area.bottom(); top += height) {
        const int rows = std::min(height, area.bottom() + 1 - top);
        const int nearest = std::clamp(stencil.centre.y(), top, top + rows - 1);
        const Span span =
            single ? Span{area.left(), area.right()} : stencil.span(nearest, stencil.widest, area);
        // The processor cannot guess that the next band, far off in memory, is about to be needed.
        const qsizetype ahead = std::min(rows, area.bottom() + 1 - top - rows) * width;
        sieve.startBand(top, rows);
        for (int left = span.left; left <= span.right; left += lanes) {
            // At the right edge the vector moves back, so as to stay within its row.
            const int x = std::min(left, buffer.width() - lanes);
            std::uint32_t* at = pixels + pixelIndex(x, top, width);
            sieve.startStrip(x, {left, span.right});
            for (int row = 0; row < rows; ++row, at += width) {
                hwy::Prefetch(at + ahead);
                // Pixels that do not pass are written back as they were.
                const Pixels ground = hn::LoadU(words, at);
                const Chosen chosen = sieve.passing(row);
                hn::StoreU(hn::IfThenElse(chosen, paint(ground, chosen), ground), words, at);
            }
        }
    }
}

template <class Paint>
void paintWith(PixelBuffer& buffer, const Stencil& stencil, const QRect& area, const Brush& brush)
{
    (stencil.dithered ? paintBands<true, Paint> : paintBands<false, Paint>)(buffer, stencil, area,
                                                                            brush);
}

void paintArea(PixelBuffer& buffer, const Stencil& stencil, const QRect& area, const Brush& brush)
{
    if (area.isEmpty()) {
        return;
    }
    if (buffer.width() < lanes) {
        // No vector fits in a row, so the work is done on a wider copy.
        PixelBuffer wider(QSize(lanes, area.bottom() + 1));
        wider.copy(buffer, area, area.topLeft());
        paintArea(wider, stencil, area, brush);
        buffer.copy(wider, area, area.topLeft());
    } else if (brush.isOpaque()) {
        paintWith<StoreColour>(buffer, stencil, area, brush);
    } else if (brush.blend == Blend::Over) {
        paintWith<MixColour<Blend::Over>>(buffer, stencil, area, brush);
    } else {
        paintWith<MixColour<Blend::Additive>>(buffer, stencil, area, brush);
    }
}

std::uint32_t paintWord(const Brush& brush, std::uint32_t word)
{
    if (brush.isOpaque()) {
        return hn::GetLane(StoreColour(brush).colour);
    }
    return brush.blend == Blend::Over ? MixColour<Blend::Over>::once(brush, word)
                                      : MixColour<Blend::Additive>::once(brush, word);
}

} // namespace
} // namespace pixelaula::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelaula {

HWY_EXPORT(paintArea);
HWY_EXPORT(paintWord);

void paintStencil(PixelBuffer& buffer, const Stencil& stencil, const QRect& area,
                  const Brush& brush)
{
    HWY_DYNAMIC_DISPATCH(paintArea)(buffer, stencil, area, brush);
}

Rgba paintOne(const Brush& brush, Rgba ground)
{
    return std::bit_cast<Rgba>(HWY_DYNAMIC_DISPATCH(paintWord)(brush, ground.packed()));
}

} // namespace pixelaula
#endif
