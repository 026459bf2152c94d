// Highway compiles this file once for each instruction set, and picks one when the program runs.
#include "raster/vector_paint.h"

#include <bit>
#include <cstring>

// These have vectors with no fixed size, which cannot be members of a Colour.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/vector_paint.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelaula::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint32_t> words;
constexpr hn::RebindToSigned<decltype(words)> ints;
constexpr hn::RebindToFloat<decltype(words)> floats;
constexpr int lanes = static_cast<int>(hn::MaxLanes(words));
using Pixels = hn::Vec<decltype(words)>;
using Floats = hn::Vec<decltype(floats)>;
using Chosen = hn::Mask<decltype(words)>;

HWY_INLINE Floats min(Floats a, Floats b)
{
    return hn::Min(a, b);
}

#include "raster/blend_rules.h"

HWY_INLINE Colour<Floats> unpack(Pixels pixels)
{
    const Pixels byte = hn::Set(words, 0xFF);
    return {hn::ConvertTo(floats, hn::BitCast(ints, pixels & byte)),
            hn::ConvertTo(floats, hn::BitCast(ints, hn::ShiftRight<8>(pixels) & byte)),
            hn::ConvertTo(floats, hn::BitCast(ints, hn::ShiftRight<16>(pixels) & byte)),
            hn::ConvertTo(floats, hn::BitCast(ints, hn::ShiftRight<24>(pixels))) *
                hn::Set(floats, 1.0F / 255)};
}

/// Adding 2²³ leaves the rounded value in a float's lowest byte. The nudge sends an exact half up.
HWY_INLINE Pixels rounded(Floats channel)
{
    return hn::BitCast(words, channel + hn::Set(floats, 0x1p-10F) + hn::Set(floats, 0x1p23F));
}

HWY_INLINE Pixels pack(Colour<Floats> colour)
{
    return (rounded(colour.red) & hn::Set(words, 0xFF)) | hn::ShiftLeft<8>(rounded(colour.green)) |
           hn::ShiftLeft<16>(rounded(colour.blue)) |
           hn::ShiftLeft<24>(rounded(colour.alpha * hn::Set(floats, 255)));
}

struct StoreColour {
    explicit StoreColour(const Brush& brush)
        : colour(hn::Set(words, brush.colour.packed() | 0xFF000000))
    {
    }
    HWY_INLINE Pixels operator()(Pixels /*ground*/, Chosen /*chosen*/) const { return colour; }

    Pixels colour;
};

/// On opaque ground there is nothing to divide by, and each channel of a blend is a straight
/// line, base + slope · ground, that whole numbers can follow. The line is read off the rule.
template <Blend blend>
struct OnOpaque {
    explicit OnOpaque(const Brush& brush)
    {
        const rules::Colour<double> onBlack = exactBlend(brush, {0, 0, 0, 1});
        // In 256ths: half a step rounds, and one more makes up for what the multiply drops.
        const auto fixed = [](double channel) {
            return static_cast<std::uint32_t>(channel * 256 + 129);
        };
        redBlue = hn::Set(words, fixed(onBlack.red) | fixed(onBlack.blue) << 16);
        greenAlpha = hn::Set(words, fixed(onBlack.green) | fixed(255 * brush.alpha) << 16);
        const auto kept =
            static_cast<std::uint32_t>(std::min(65535.0, (1 - brush.alpha) * 65536 + 0.5));
        slope = hn::Set(words, kept | kept << 16);
    }

    HWY_INLINE Pixels operator()(Pixels ground) const
    {
        const Pixels high = hn::Set(words, 0xFF00FF00);
        if constexpr (blend == Blend::Additive) {
            return addBytes(ground, hn::ShiftRight<8>(redBlue & high) | (greenAlpha & high));
        } else {
            const Pixels even = scaleHalves(hn::ShiftLeft<8>(ground) & high) + redBlue;
            const Pixels odd = scaleHalves(ground & high) + greenAlpha;
            return hn::ShiftRight<8>(even & high) | (odd & high);
        }
    }

#if HWY_TARGET == HWY_SCALAR // Its one lane cannot be split into smaller ones.
    [[nodiscard]] Pixels scaleHalves(Pixels halves) const
    {
        const std::uint32_t factor = slope.raw & 0xFFFF;
        return hn::Set(words, (halves.raw & 0xFFFF) * factor >> 16 |
                                  ((halves.raw >> 16) * factor & 0xFFFF0000));
    }
    static Pixels addBytes(Pixels a, Pixels b)
    {
        std::uint32_t sum = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            sum |= std::min(255U, (a.raw >> shift & 0xFF) + (b.raw >> shift & 0xFF)) << shift;
        }
        return hn::Set(words, sum);
    }
#else
    [[nodiscard]] HWY_INLINE Pixels scaleHalves(Pixels halves) const
    {
        constexpr hn::Repartition<std::uint16_t, decltype(words)> shorts;
        return hn::BitCast(words,
                           hn::MulHigh(hn::BitCast(shorts, halves), hn::BitCast(shorts, slope)));
    }
    static HWY_INLINE Pixels addBytes(Pixels a, Pixels b)
    {
        constexpr hn::Repartition<std::uint8_t, decltype(words)> bytes;
        return hn::BitCast(words, hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
    }
#endif

    Pixels redBlue;
    Pixels greenAlpha;
    Pixels slope;
};

template <Blend blend>
struct MixColour {
    explicit MixColour(const Brush& brush)
        : source(unpack(hn::Set(words, brush.colour.packed()))), onOpaque(brush)
    {
        // An alpha too small for a float would make the rule divide by zero.
        source.alpha = hn::Set(floats, static_cast<float>(std::max(brush.alpha, 1e-20)));
    }

    /// A pixel's result depends on that pixel alone, never on its neighbours in the vector.
    HWY_INLINE Pixels operator()(Pixels ground, Chosen chosen) const
    {
        const Chosen opaque = hn::ShiftRight<24>(ground) == hn::Set(words, 255);
        if (hn::AllFalse(words, hn::AndNot(opaque, chosen))) {
            return onOpaque(ground);
        }
        const Floats one = hn::Set(floats, 1);
        const Pixels mixed = pack(
            blend == Blend::Over ? over(source, unpack(ground), one)
                                 : additive(source, unpack(ground), one, hn::Set(floats, 255)));
        return hn::IfThenElse(opaque, onOpaque(ground), mixed);
    }

    Colour<Floats> source;
    OnOpaque<blend> onOpaque;
};

/// Pixels that are not chosen are written back as they were.
template <class Paint>
HWY_INLINE void paintVector(std::uint32_t* at, Chosen chosen, const Paint& paint)
{
    const Pixels ground = hn::LoadU(words, at);
    hn::StoreU(hn::IfThenElse(chosen, paint(ground, chosen), ground), words, at);
}

/// `first` is the span's first pixel. Up to a vector past its last may be read and written back.
template <bool dithered, class Paint>
HWY_INLINE void paintSpan(std::uint32_t* first, Span span, int y, const Stencil& stencil,
                          const Paint& paint)
{
    const int length = span.right - span.left + 1;
    if constexpr (dithered) {
        const int dy = y - stencil.centre.y();
        const auto& limits = stencil.limits[y & 3];
        for (int done = 0; done < length; done += lanes) {
            const int x = span.left + done;
            HWY_ALIGN const std::array<int, 4> turned{limits[x & 3], limits[(x + 1) & 3],
                                                      limits[(x + 2) & 3], limits[(x + 3) & 3]};
            const auto dx = hn::Iota(ints, 0) + hn::Set(ints, x - stencil.centre.x());
            const auto within =
                dx * dx + hn::Set(ints, dy * dy - 1) < hn::LoadDup128(ints, turned.data());
            const auto inSpan = hn::Iota(ints, 0) < hn::Set(ints, length - done);
            paintVector(first + done, hn::RebindMask(words, hn::And(within, inSpan)), paint);
        }
    } else {
        int done = 0;
        for (; done + lanes < length; done += lanes) {
            hn::StoreU(paint(hn::LoadU(words, first + done), hn::FirstN(words, lanes)), words,
                       first + done);
        }
        paintVector(first + done, hn::FirstN(words, length - done), paint);
    }
}

template <bool dithered, class Paint>
HWY_NOINLINE void paintRows(PixelBuffer& buffer, const Stencil& shared, QRect area,
                            const Brush& brush)
{
    // A copy that no store to the pixels can reach may stay in registers.
    const Stencil stencil = shared;
    const Paint paint(brush);
    const int width = buffer.width();
    const int count = width * buffer.height();
    auto* pixels = reinterpret_cast<std::uint32_t*>(buffer.pixels());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        Span span = stencil.span(y, stencil.widest, area);
        // No vector may reach past the end of the buffer, so its last pixels go through a copy.
        const int firstUnsafe = count - lanes - y * width;
        if (span.right >= firstUnsafe && span.length() > 0) [[unlikely]] {
            const Span tail{std::max(span.left, firstUnsafe), span.right};
            std::array<std::uint32_t, lanes> copy{};
            std::copy_n(pixels + pixelIndex(tail.left, y, width), tail.length(), copy.data());
            paintSpan<dithered>(copy.data(), tail, y, stencil, paint);
            std::copy_n(copy.data(), tail.length(), pixels + pixelIndex(tail.left, y, width));
            span.right = tail.left - 1;
        }
        if (span.left <= span.right) {
            paintSpan<dithered>(pixels + pixelIndex(span.left, y, width), span, y, stencil, paint);
        }
    }
}

template <class Paint>
void paintWith(PixelBuffer& buffer, const Stencil& stencil, const QRect& area, const Brush& brush)
{
    if (stencil.dithered) {
        paintRows<true, Paint>(buffer, stencil, area, brush);
    } else {
        paintRows<false, Paint>(buffer, stencil, area, brush);
    }
}

void paintArea(PixelBuffer& buffer, const Stencil& stencil, const QRect& area, const Brush& brush)
{
    if (brush.isOpaque()) {
        paintWith<StoreColour>(buffer, stencil, area, brush);
    } else if (brush.blend == Blend::Over) {
        paintWith<MixColour<Blend::Over>>(buffer, stencil, area, brush);
    } else {
        paintWith<MixColour<Blend::Additive>>(buffer, stencil, area, brush);
    }
}

std::uint32_t paintWord(const Brush& brush, std::uint32_t word)
{
    const Pixels ground = hn::Set(words, word);
    const Chosen first = hn::FirstN(words, 1);
    if (brush.isOpaque()) {
        return hn::GetLane(StoreColour(brush)(ground, first));
    }
    return hn::GetLane(brush.blend == Blend::Over
                           ? MixColour<Blend::Over>(brush)(ground, first)
                           : MixColour<Blend::Additive>(brush)(ground, first));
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
