// The burnt band round a hole: black at the rim, then ever fewer specks of
// soot.
#include "core/patterns.h"
#include "lessons/crater/distances.h"
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void scorch(Crater& world, const QRect& changed, Trace& trace)
{
    Page& page = world.page;
    Random random = world.shot->random.fork("embers");
    const double w = world.shot->weapon.scorch;
    // Only this shot's cells count, so an older hole's rim is not burnt again.
    const Distances distances(world.shot->carved, changed, w, trace);
    const QRect band = distances.area() & pageRect;
    trace.report(steps::scorch, "band", band, "w", w);

    for (int y = band.top(); y <= band.bottom(); ++y) {
        for (int x = band.left(); x <= band.right(); ++x) {
            const QPoint cell(x, y);
            if (!page.isSolid(cell)) {
                continue;
            }
            const double d = distances.to(cell);
            if (d > w) {
                trace.report(steps::beyond, "cell", cell, "d", d);
                continue;
            }
            const Rgba before = page.colour(cell);
            if (d <= charredWidth) {
                page.paint(cell, darkened(before, charredFactor));
                world.effects.glow(cell, world.tick, random);
                trace.report(steps::charred, "cell", cell, "d", d, "rim",
                             charredWidth, "before", before, "m", charredFactor,
                             "after", page.colour(cell));
            } else if (isSooty(d, w, bayer(x, y))) {
                page.paint(cell, darkened(before, sootFactor));
                trace.report(steps::sooty, "cell", cell, "d", d, "bayer",
                             bayer(x, y), "before", before, "m", sootFactor,
                             "after", page.colour(cell));
            } else {
                trace.report(steps::clean, "cell", cell, "d", d, "bayer",
                             bayer(x, y));
            }
        }
    }
}

} // namespace pixelaula::crater
