#include "raster/stencil.h"

#include "core/formula/rule_meter.h"
#include "core/patterns.h"
#include "raster/vector_paint.h"

#include <cmath>

namespace pixelaula {
namespace {

/// The largest whole number that passes, or −1. Only rounding can make `estimate` miss it.
template <class Test>
int largestPassing(double estimate, Test passes)
{
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and this is quickest.
    const int nearest = static_cast<int>(estimate + 0.5);
    // Rounding is far too slight to matter unless the estimate is all but whole.
    if (std::abs(estimate - nearest) > 1e-4) {
        return static_cast<int>(estimate);
    }
    return passes(nearest) ? nearest : nearest - 1;
}

Stencil solidStencil(QPoint centre, double radius)
{
    return {.centre = centre,
            .reach = static_cast<int>(std::ceil(radius)),
            .widest = static_cast<int>(squared(radius))};
}

Stencil ditherStencil(QPoint centre, double radius, double alpha)
{
    Stencil stencil{.centre = centre,
                    .reach = static_cast<int>(std::ceil(radius)),
                    .widest = -1,
                    .dithered = true};
    const double shrink = radius / alpha;
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x) {
            const double threshold = bayer(x, y);
            const double fadesAt = std::max(0.0, radius - threshold * shrink);
            const int limit = largestPassing(fadesAt * fadesAt, [&](int n) {
                return raster::isKept(std::sqrt(n), 0, radius, alpha, threshold);
            });
            stencil.limits[y][x] = limit;
            stencil.widest = std::max(stencil.widest, limit);
        }
    }
    return stencil;
}

/// How many pixels of `row` the stencil lets through.
int coveredIn(const Stencil& stencil, const QRect& row)
{
    if (!stencil.dithered) {
        return stencil.span(row.y(), stencil.widest, row).length();
    }
    int count = 0;
    for (int phase = 0; phase < 4; ++phase) {
        const Span span = stencil.span(row.y(), stencil.limits[row.y() & 3][phase], row);
        const int first = span.left + ((phase - span.left) & 3);
        count += first <= span.right ? (span.right - first) / 4 + 1 : 0;
    }
    return count;
}

/// One test for each pixel of `area`, and one blend for each that the stencil lets through.
qint64 stepsIn(const Stencil& stencil, const QRect& area)
{
    qint64 steps = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        steps += area.width() + coveredIn(stencil, {area.left(), y, area.width(), 1});
    }
    return steps;
}

/// A student's rule has no fast path. The loop's own work is paid for too, so that it ends in time.
template <class PlainLoop>
Q_NEVER_INLINE void loopWithinBudget(const QRect& square, const TypedRule& own, PlainLoop plainLoop)
{
    constexpr int costOfPixel = 4;
    for (int y = square.top();
         y <= square.bottom() && RuleMeter::pay(own, costOfPixel * square.width()); ++y) {
        plainLoop(QRect(square.left(), y, square.width(), 1));
    }
}

template <class PlainLoop>
void stamp(PixelBuffer& buffer, const Stencil& stencil, const Brush& brush, Trace& trace,
           PlainLoop plainLoop)
{
    const QPoint corner(stencil.reach, stencil.reach);
    const QRect square = QRect(stencil.centre - corner, stencil.centre + corner) & buffer.rect();
    if (brush.rules != &builtInRules) {
        const TypedRule* shape = stencil.dithered ? nullptr : brush.rules->isInside.typed.get();
        if (const TypedRule* own = shape != nullptr ? shape : brush.ownBlend()) {
            loopWithinBudget(square, *own, plainLoop);
            return;
        }
    }
    if (!trace.isListening() || trace.skips(square, stepsIn(stencil, square))) {
        paintStencil(buffer, stencil, square, brush);
        return;
    }
    for (int y = square.top(); y <= square.bottom(); ++y) {
        const QRect row(square.left(), y, square.width(), 1);
        if (trace.skips(row, stepsIn(stencil, row))) {
            paintStencil(buffer, stencil, row, brush);
        } else {
            plainLoop(row);
        }
    }
}

} // namespace

void stampDisc(PixelBuffer& buffer, QPoint centre, double r, const Brush& brush, Trace& trace)
{
    stamp(buffer, solidStencil(centre, r), brush, trace,
          [&](const QRect& row) { fillDisc(buffer, row, centre, r, brush, trace); });
}

void stampDither(PixelBuffer& buffer, QPoint centre, double r, const Brush& brush, Trace& trace)
{
    stamp(buffer, ditherStencil(centre, r, brush.alpha),
          {brush.colour, 1, brush.blend, brush.rules}, trace,
          [&](const QRect& row) { fillDither(buffer, row, centre, r, brush, trace); });
}

} // namespace pixelaula
