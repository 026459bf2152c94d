// A crack is a random walk: step forward, turn a little, and darken the cell.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

#include <algorithm>

namespace pixelaula::crater {
namespace {

constexpr double sharpestTurn = 0.45;

/// The impact, moved to 3 cells inside the element, or to its middle if it is thinner.
QPointF crackStart(const QRectF& rect, QPointF impact)
{
    const double across = std::min(3.0, rect.width() / 2);
    const double down = std::min(3.0, rect.height() / 2);
    return nearestPoint(rect.adjusted(across, down, -across, -down), impact);
}

} // namespace

void crack(Crater& world, int n, int level, Trace& trace)
{
    Page& page = world.page;
    Random random = world.shot->random.fork("cracks").fork(n).fork(level);
    const QRect rect = page.elements[n].rect;
    const QPointF start = crackStart(rect, world.shot->impact);
    const int walks = 3 + level;
    const double span =
        std::min(34.0, 5 + std::sqrt(rect.width() * rect.height()) * (0.2 + 0.1 * level));
    trace.announce(steps::crack, n, start, 100 * crackShares[level], walks, span);

    for (int walk = 0; walk < walks; ++walk) {
        QPointF tip = start;
        double theta = random.between(0, 2 * pi);
        for (int step = 0; step < span; ++step) {
            theta += random.between(-sharpestTurn, sharpestTurn);
            tip += direction(theta);
            const QPoint cell = cellAt(tip);
            if (!pageRect.contains(cell)) {
                break;
            }
            const Rgba before = page.colour(cell);
            const bool own = page.isSolid(cell) && page.owner(cell) == n;
            page.paint(cell, own ? darkened(before, crackFactor) : before);
            trace.report(own ? steps::cracked : steps::notItsOwn, cell, n, theta, before.packed());
        }
    }
}

} // namespace pixelaula::crater
