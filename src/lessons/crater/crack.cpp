// A crack is a random walk: step forward, turn a little, and darken the cell.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"
#include "lessons/crater/turns.h"

#include <algorithm>

namespace pixelaula::crater {
namespace {

/// The turns that a crack can take, evenly from −0.45 to 0.45 radians.
const std::array<QPointF, 31> crackTurns = [] {
    std::array<QPointF, 31> turns;
    for (int i = 0; i < std::ssize(turns); ++i) {
        turns[i] = direction((i - 15) * 0.03);
    }
    return turns;
}();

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
        QPointF heading = direction(random.between(0, 2 * pi));
        for (int step = 0; step < span; ++step) {
            heading = addAngles(heading, random.pick(crackTurns));
            tip += heading;
            const QPoint cell(static_cast<int>(tip.x()), static_cast<int>(tip.y()));
            if (tip.x() < 0 || tip.y() < 0 || !isOnPage(cell)) {
                break;
            }
            const Rgba before = page.colour(cell);
            const bool own = page.isSolid(cell) && page.owner(cell) == n;
            page.paint(cell, own ? darkened(before, crackFactor) : before);
            trace.report(own ? steps::cracked : steps::notItsOwn, cell, n, heading,
                         before.packed());
        }
    }
}

} // namespace pixelaula::crater
