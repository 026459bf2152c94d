// The brushes, for a vector of pixels. Highway reads this once for each instruction set, which
// is why its guard flips.
#if defined(PIXELAULA_VECTOR_BLENDS) == defined(HWY_TARGET_TOGGLE)
#ifdef PIXELAULA_VECTOR_BLENDS
#undef PIXELAULA_VECTOR_BLENDS
#else
#define PIXELAULA_VECTOR_BLENDS
#endif

#include "raster/blend.h"

#include <hwy/highway.h>

#include <array>

HWY_BEFORE_NAMESPACE();
namespace pixelaula::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint32_t> words;
constexpr hn::RebindToSigned<decltype(words)> ints;
constexpr hn::RebindToFloat<decltype(words)> floats;
constexpr int lanes = static_cast<int>(hn::MaxLanes(words));
using Pixels = hn::Vec<decltype(words)>;
using Floats = hn::Vec<decltype(floats)>;
using Chosen = hn::Mask<decltype(words)>;

// What the blends' formulas need, beyond Highway's own operators.

HWY_INLINE Floats min(float most, Floats x)
{
    return hn::Min(hn::Set(floats, most), x);
}

HWY_INLINE Floats operator-(float whole, Floats part)
{
    return hn::Set(floats, whole) - part;
}

/// Dividing is slow, so the three channels share one reciprocal.
struct Divisor {
    Floats reciprocal;
};

HWY_INLINE Floats operator/(Floats x, Divisor divisor)
{
    return x * divisor.reciprocal;
}

#include "raster/rules/blends.h"

/// Red, green and blue run from 0 to 255; alpha runs from 0 to 1.
struct Colour {
    Floats red, green, blue, alpha;
};

/// Moves one byte of each word, and clears the others: one shuffle, not a shift and a mask.
template <int from, int to>
HWY_INLINE Pixels moveByte(Pixels pixels)
{
    // An index from 0x80 up gives 0.
    constexpr std::uint32_t first = (0x80808080 & ~(0xFFU << 8 * to)) | from << 8 * to;
    constexpr std::uint32_t next = 4U << 8 * to;
    HWY_ALIGN static constexpr std::array picks{first, first + next, first + 2 * next,
                                                first + 3 * next};
    return hn::TableLookupBytesOr0(pixels, hn::LoadDup128(words, picks.data()));
}

template <int byte>
HWY_INLINE Floats channelOf(Pixels pixels)
{
    return hn::ConvertTo(floats, hn::BitCast(ints, moveByte<byte, 0>(pixels)));
}

HWY_INLINE Colour unpack(Pixels pixels)
{
    return {channelOf<0>(pixels), channelOf<1>(pixels), channelOf<2>(pixels),
            channelOf<3>(pixels) * hn::Set(floats, 1.0F / 255)};
}

/// Adding 2¹⁵ leaves a float's whole part in its second byte, and the extra half rounds it.
template <int byte>
HWY_INLINE Pixels rounded(Floats channel)
{
    return moveByte<1, byte>(hn::BitCast(words, channel + hn::Set(floats, 0x1p15F + 0.5F)));
}

HWY_INLINE Pixels pack(Colour colour)
{
    return rounded<0>(colour.red) | rounded<1>(colour.green) | rounded<2>(colour.blue) |
           rounded<3>(colour.alpha * hn::Set(floats, 255));
}

struct StoreColour {
    HWY_INLINE explicit StoreColour(const Brush& brush)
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
    HWY_INLINE explicit OnOpaque(const Brush& brush)
    {
        const auto onBlack = [a = brush.alpha](double c) {
            return blend == Blend::Over ? raster::over(c, a, 0, 1, 1)
                                        : raster::additive(c, a, 0, 1, 1);
        };
        const Rgba c = brush.colour;
        // In 256ths: half a step rounds, and one more makes up for what the multiply drops.
        const auto fixed = [](double channel) {
            return static_cast<std::uint32_t>(channel * 256 + 129);
        };
        redBlue = hn::Set(words, fixed(onBlack(c.red)) | fixed(onBlack(c.blue)) << 16);
        greenAlpha = hn::Set(words, fixed(onBlack(c.green)) | fixed(255 * brush.alpha) << 16);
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

/// The rule itself, for any ground.
template <Blend blend>
struct ByRule {
    HWY_INLINE explicit ByRule(const Brush& brush)
        : source(unpack(hn::Set(words, brush.colour.packed())))
    {
        // An alpha too small for a float would make the rule divide by zero.
        source.alpha = hn::Set(floats, static_cast<float>(std::max(brush.alpha, 1e-20)));
    }

    HWY_INLINE HWY_FLATTEN Pixels operator()(Pixels pixels) const
    {
        const Colour ground = unpack(pixels);
        const Floats a = source.alpha;
        const Floats pa = ground.alpha;
        const Floats alpha = blend == Blend::Over ? overAlpha(a, pa) : additiveAlpha(a, pa);
        const Divisor A{hn::Set(floats, 1) / alpha};
        return pack({channel(source.red, ground.red, pa, A),
                     channel(source.green, ground.green, pa, A),
                     channel(source.blue, ground.blue, pa, A), alpha});
    }

    [[nodiscard]] HWY_INLINE HWY_FLATTEN Floats channel(Floats c, Floats p, Floats pa,
                                                        Divisor A) const
    {
        return blend == Blend::Over ? over(c, source.alpha, p, pa, A)
                                    : additive(c, source.alpha, p, pa, A);
    }

    Colour source;
};

/// Takes the quickest way that the ground allows.
template <Blend blend>
struct MixColour {
    HWY_INLINE explicit MixColour(const Brush& brush)
        : byRule(brush), onOpaque(brush), onClear(byRule(hn::Zero(words)))
    {
    }

    /// A pixel's result depends on that pixel alone, never on its neighbours in the vector.
    HWY_INLINE Pixels operator()(Pixels ground, Chosen chosen) const
    {
        const Chosen opaque = hn::ShiftRight<24>(ground) == hn::Set(words, 255);
        if (hn::AllFalse(words, opaque)) {
            return hn::AllTrue(words, ground == hn::Zero(words)) ? onClear : byRule(ground);
        }
        if (hn::AllFalse(words, hn::AndNot(opaque, chosen))) {
            return onOpaque(ground);
        }
        return hn::IfThenElse(opaque, onOpaque(ground), byRule(ground));
    }

    /// For a lone pixel, it is not worth preparing the ways that it will not take.
    HWY_INLINE static std::uint32_t once(const Brush& brush, std::uint32_t word)
    {
        const Pixels ground = hn::Set(words, word);
        return hn::GetLane(word >> 24 == 255 ? OnOpaque<blend>(brush)(ground)
                                             : ByRule<blend>(brush)(ground));
    }

    ByRule<blend> byRule;
    OnOpaque<blend> onOpaque;
    Pixels onClear;
};

} // namespace pixelaula::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
