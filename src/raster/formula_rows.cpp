// Highway compiles this file once for each instruction set, and picks one when the program runs.
// Most loops are plain ones over the operators themselves, which the compiler turns into vectors.
#include "raster/formula_rows.h"

#include <hwy/aligned_allocator.h>

#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/formula_rows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelaula::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The side of a tile. All of a short rule's rows then fit in the fastest cache.
constexpr int side = 128;
constexpr hn::ScalableTag<double> doubles;
constexpr int widestVector = 8;

struct Operands {
    const double* a;
    const double* b;
    const double* c;
};
using Loop = void (*)(Operands, double*, int);

template <const Operator* op>
void plainLoop(Operands in, double* HWY_RESTRICT out, int count)
{
    constexpr auto apply = op->apply;
    for (int i = 0; i < count; ++i) {
        out[i] = apply({in.a[i], in.b[i], in.c[i]});
    }
}

bool areAllUnder(const double* values, int count, double limit)
{
    auto within = hn::FirstN(doubles, widestVector);
    for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(doubles))) {
        within = hn::And(within, hn::Abs(hn::Load(doubles, values + i)) < hn::Set(doubles, limit));
    }
    return hn::AllTrue(doubles, within);
}

/// The maths library takes one angle at a time. Highway takes several, if they are not too large.
template <const Operator* op>
void angleLoop(Operands in, double* HWY_RESTRICT out, int count)
{
    constexpr double largestAngle = 39'000;
    if (!areAllUnder(in.a, count, largestAngle) || !areAllUnder(in.b, count, largestAngle)) {
        return plainLoop<op>(in, out, count);
    }
    for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(doubles))) {
        const auto a = hn::Load(doubles, in.a + i);
        if constexpr (op == &op::angle) {
            const auto x = hn::Load(doubles, in.b + i);
            const auto zero = hn::Zero(doubles);
            const auto slope = hn::IfThenZeroElse(a == zero, hn::Abs(a / x));
            const auto acute = hn::Atan(doubles, hn::Min(slope, hn::Set(doubles, 1e30)));
            const auto isLeft = hn::CopySign(hn::Set(doubles, 1), x) < zero;
            hn::Store(hn::CopySign(hn::IfThenElse(isLeft, hn::Set(doubles, pi) - acute, acute), a),
                      doubles, out + i);
        } else {
            hn::Store(op == &op::sine ? hn::Sin(doubles, a) : hn::Cos(doubles, a), doubles,
                      out + i);
        }
    }
    for (int i = 0; i < count; ++i) {
        out[i] = portable(out[i]);
    }
}

template <size_t... i>
Loop loopOf(const Operator* op, std::index_sequence<i...> /*each*/)
{
    if (op == &op::sine || op == &op::cosine) {
        return op == &op::sine ? angleLoop<&op::sine> : angleLoop<&op::cosine>;
    }
    constexpr std::array<Loop, sizeof...(i)> loops{plainLoop<op::all[i]>...};
    return op == &op::angle ? angleLoop<&op::angle>
                            : loops[std::ranges::find(op::all, op) - op::all.begin()];
}

/// A program, sorted by what each value depends on. What needs only x is worked out once for a
/// tile's columns, what needs only y once for its rows, and only the rest for every pixel.
class Tile {
public:
    Tile(const Program& program, std::span<const double> others)
        : m_slots(static_cast<int>(program.slotsAtStart().size())),
          m_values(hwy::AllocateAligned<double>(2 * size_t{side} * m_slots)),
          m_needs(needsOfSlots(program))
    {
        for (int slot = 0; slot < m_slots; ++slot) {
            const bool isOther = slot >= 2 && slot < 2 + std::ssize(others);
            std::fill_n(row(slot), side, isOther ? others[slot - 2] : program.slotsAtStart()[slot]);
        }
        for (const auto& [op, operands, result] : program.instructions()) {
            const int needs = m_needs[result];
            const auto source = [&](int slot) {
                return needs == NeedsBoth ? alongRow(slot) : row(slot);
            };
            m_passes[needs].push_back(
                {loopOf(op, std::make_index_sequence<op::all.size()>()),
                 {source(operands[0]), source(operands[1]), source(operands[2])},
                 row(result),
                 op == &op::finite});
        }
        for (size_t i = 0; i < m_channels.size(); ++i) {
            m_channels[i] = alongRow(program.outputSlots()[i]);
        }
        run(0, side);
    }

    void paint(PixelBuffer& canvas, const QRect& area)
    {
        const auto padded = [](int count) {
            return (count + widestVector - 1) / widestVector * widestVector;
        };
        for (int i = 0; i < side; ++i) {
            row(0)[i] = std::min(area.left() + i, area.right());
            row(1)[i] = std::min(area.top() + i, area.bottom());
        }
        m_origin = area.topLeft();
        run(NeedsX, padded(area.width()));
        run(NeedsY, padded(area.height()));
        for (int j = 0; j < area.height(); ++j, ++m_origin.ry()) {
            for (const int slot : m_spread) {
                std::fill_n(row(m_slots + slot), padded(area.width()), row(slot)[j]);
            }
            run(NeedsBoth, padded(area.width()));
            store(reinterpret_cast<std::uint32_t*>(
                      canvas.pixels() + pixelIndex(area.left(), m_origin.y(), canvas.width())),
                  area.width());
        }
    }

    std::optional<QPoint> firstBroken;

private:
    struct Pass {
        Loop loop;
        Operands in;
        double* out;
        bool endsLine;
    };

    double* row(int slot) { return m_values.get() + ptrdiff_t{side} * slot; }

    /// A value of y alone lies down the tile, so each row gets a copy of its own.
    const double* alongRow(int slot)
    {
        if (m_needs[slot] == NeedsY && !m_spread.contains(slot)) {
            m_spread << slot;
        }
        return row(m_needs[slot] == NeedsY ? m_slots + slot : slot);
    }

    void run(int needs, int count)
    {
        for (const auto& [loop, in, out, endsLine] : m_passes[needs]) {
            loop(in, out, count);
            if (endsLine && !areAllUnder(in.a, count, HUGE_VAL)) {
                const auto i =
                    static_cast<int>(std::mismatch(in.a, in.a + count, out).first - in.a);
                noteBroken(m_origin + (needs == NeedsY ? QPoint(0, i) : QPoint(i, 0)));
            }
        }
    }

    void noteBroken(QPoint pixel)
    {
        if (!firstBroken ||
            std::pair(pixel.y(), pixel.x()) < std::pair(firstBroken->y(), firstBroken->x())) {
            firstBroken = pixel;
        }
    }

    void store(std::uint32_t* HWY_RESTRICT pixels, int count) const
    {
        const auto [red, green, blue] = m_channels;
        for (int i = 0; i < count; ++i) {
            pixels[i] = 0xFF000000U | static_cast<int>(red[i] + 256 * green[i] + 65536 * blue[i]);
        }
    }

    int m_slots;
    hwy::AlignedFreeUniquePtr<double[]> m_values;
    std::vector<int> m_needs;
    std::array<std::vector<Pass>, 4> m_passes;
    QList<int> m_spread;
    std::array<const double*, 3> m_channels{};
    QPoint m_origin;
};

void paintTiles(PixelBuffer& canvas, const QRect& area, const Program& program,
                std::span<const double> others, std::optional<QPoint>& firstBroken)
{
    Tile tile(program, others);
    for (int y = area.top(); y <= area.bottom(); y += side) {
        for (int x = area.left(); x <= area.right(); x += side) {
            tile.paint(canvas, QRect(x, y, side, side) & area);
        }
    }
    firstBroken = tile.firstBroken;
}

} // namespace
} // namespace pixelaula::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelaula {

HWY_EXPORT(paintTiles);

std::vector<int> needsOfSlots(const Program& program)
{
    std::vector<int> needs{NeedsX, NeedsY};
    needs.resize(program.slotsAtStart().size());
    for (const auto& [op, operands, result] : program.instructions()) {
        needs[result] = needs[operands[0]] | needs[operands[1]] | needs[operands[2]];
    }
    return needs;
}

std::optional<QPoint> paintByProgram(PixelBuffer& canvas, const QRect& area, const Program& program,
                                     std::span<const double> others)
{
    std::optional<QPoint> firstBroken;
    HWY_DYNAMIC_DISPATCH(paintTiles)(canvas, area & canvas.rect(), program, others, firstBroken);
    return firstBroken;
}

} // namespace pixelaula
#endif
