// Light comes from the upper left, so a hole's upper lip shades the wall behind it.
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"
#include "raster/bayer.h"

namespace pixelaula::crater {
namespace {

constexpr int deepestLip = 4;
/// How much of the wall is shaded, by the rows to the lip.
constexpr std::array<double, deepestLip + 1> shares{0, 0, 1, 0.6, 0.3};

/// How many rows up the first solid cell towards the light is; 0 if there is none.
int rowsToLip(const Page& page, QPoint cell)
{
    const auto isLip = [&](int q) { return page.isSolid(lipOf(cell, q)); };
    return isLip(2) ? 2 : (isLip(3) ? 3 : (isLip(deepestLip) ? deepestLip : 0));
}

/// How many holes from `cell` rightwards have no lip either.
int litRun(const Page& page, QPoint cell, int most)
{
    int run = page.holesFrom(cell, most);
    for (int q = 2; q <= deepestLip; ++q) {
        run = page.holesFrom(lipOf(cell, q), run);
    }
    return run;
}

} // namespace

double shadowShare(int q)
{
    return shares[q];
}

void castShadow(Crater& world, const QRect& changed, Trace& trace)
{
    Page& page = world.page;
    const double m = world.settings.shadow;
    // A cell that went may have been shading older holes, below it and to its right.
    const QRect area = changed.adjusted(0, 0, deepestLip / 2, deepestLip) & pageRect;
    trace.report(steps::shadow, area.topLeft(), area.width(), area.height(), m);

    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPoint cell(x, y);
            if (page.isSolid(cell)) {
                continue;
            }
            const int q = rowsToLip(page, cell);
            // Most of a wide hole is plain wall, which can be copied a stretch at a time.
            const int run = q == 0 ? litRun(page, cell, area.right() + 1 - x) : 0;
            if (run > 1 && trace.skips({x, y, run, 1}, run)) {
                page.remove(cell, run);
                x += run - 1;
                continue;
            }
            const bool shaded = shares[q] > bayer(x, y);
            page.paint(cell, either(shaded, darkened(page.wall(cell), m), page.wall(cell)));
            trace.report(shaded ? steps::shaded : (q > 0 ? steps::halfLit : steps::lit), cell, q, m,
                         page.wall(cell).packed());
        }
    }
}

} // namespace pixelaula::crater
