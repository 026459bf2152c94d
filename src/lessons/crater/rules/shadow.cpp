// Light comes from the upper left, so a hole's upper lip shades the wall.
#include "core/patterns.h"
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void castShadow(Crater& world, const QRect& changed, Trace& trace)
{
    Page& page = world.page;
    const double m = world.settings.shadow;
    // A cell that went may have shaded older holes, below it and to its right.
    const QRect part =
        changed.adjusted(0, 0, farthestLip / 2, farthestLip) & pageRect;
    trace.report(steps::shadow, "part", part, "m", m);

    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            const QPoint cell(x, y);
            if (page.isSolid(cell)) {
                continue;
            }
            const Rgba wall = page.wall(cell);
            const int q = rowsToLip(page, cell);
            if (q == 0) {
                page.paint(cell, wall);
                trace.report(steps::lit, "cell", cell, "q", q, "wall", wall,
                             "nearest", nearestLip, "farthest", farthestLip);
            } else if (shadeFrom(q) > bayer(x, y)) {
                page.paint(cell, darkened(wall, m));
                trace.report(steps::shaded, "cell", cell, "q", q, "p",
                             shadeFrom(q), "bayer", bayer(x, y), "wall", wall,
                             "c", wall.red, "c′", page.colour(cell).red,
                             "after", page.colour(cell));
            } else {
                page.paint(cell, wall);
                trace.report(steps::halfLit, "cell", cell, "q", q, "p",
                             shadeFrom(q), "bayer", bayer(x, y), "wall", wall);
            }
        }
    }
}

/// Towards the light: one cell to the left for every two up.
QPoint lipOf(QPoint cell, int q)
{
    return {cell.x() - (q + 1) / 2, cell.y() - q};
}

/// How many rows up the first solid cell is, or 0 if there is none.
int rowsToLip(const Page& page, QPoint cell)
{
    for (int q = nearestLip; q <= farthestLip; ++q) {
        if (page.isSolid(lipOf(cell, q))) {
            return q;
        }
    }
    return 0;
}

/// The farther the lip, the smaller the share of cells that it shades.
double shadeFrom(int q)
{
    constexpr std::array shares{1.0, 0.6, 0.3};
    return shares[q - nearestLip];
}

} // namespace pixelaula::crater
