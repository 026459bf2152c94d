// A crack is a random walk: turn a little, step forward, and darken the cell.
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

namespace {

/// The impact, moved a little way inside the element.
QPointF crackStart(const QRectF& rect, QPointF impact)
{
    const double across = min(3, rect.width() / 2);
    const double down = min(3, rect.height() / 2);
    return nearestPoint(rect.adjusted(across, down, -across, -down), impact);
}

/// Later cracks, and those of larger elements, are longer.
double crackLength(const QRect& rect, int level)
{
    const double side = sqrt(rect.width() * rect.height());
    return min(longestCrack, 5 + side * (0.2 + 0.1 * level));
}

} // namespace

void crack(Crater& world, int n, int level, Trace& trace)
{
    Page& page = world.page;
    Random random = world.shot->random.fork("cracks").fork(n).fork(level);
    const QPointF start = crackStart(page.elements[n].rect, world.shot->impact);
    const double L = crackLength(page.elements[n].rect, level);
    const int walks = fewestCracks + level;
    trace.announce(steps::crack, "n", n, "kind", kindOf(world, n), "start",
                   start, "percent", 100 * crackShares[level], "walks", walks,
                   "L", L);

    for (int walk = 0; walk < walks; ++walk) {
        QPointF tip = start;
        double theta = random.between(0, 2 * pi);
        for (int step = 0; step < L; ++step) {
            theta += sharpestTurn * random.whole(-15, 15) / 15;
            tip += direction(theta);
            const QPoint cell = cellAt(tip);
            if (!isOnPage(cell)) {
                break;
            }
            if (page.isSolid(cell) && page.owner(cell) == n) {
                const Rgba before = page.colour(cell);
                page.paint(cell, darkened(before, crackFactor));
                trace.report(steps::cracked, "cell", cell, "θ", theta, "before",
                             before, "m", crackFactor, "after",
                             page.colour(cell));
            } else {
                trace.report(steps::notItsOwn, "walk", walk, "cell", cell, "θ",
                             theta);
            }
        }
    }
}

} // namespace pixelaula::crater
