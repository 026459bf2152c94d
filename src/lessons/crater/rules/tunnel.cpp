// A bullet flies on, and bores two smaller holes where it meets something
// solid.
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void tunnel(Crater& world, Trace& trace)
{
    const QPointF impact = world.shot->impact;
    const double r = world.shot->weapon.radius;
    const double e = world.settings.reach;
    const QPointF heading = unitOf(impact - gun);

    for (const Bore& bore : bores) {
        const double L = boreDistance(bore.j, r, e);
        const QPointF point = impact + L * heading;
        trace.report(steps::tunnel, "point", point, "impact", impact, "j",
                     bore.j, "r_b", r, "e", e, "L", L);

        const QPoint cell = cellAt(point);
        if (world.page.isSolid(cell)) {
            trace.report(steps::boresOn, "cell", cell, "r", bore.size * r);
            world.makeHole(point, bore.size * r, boreIrr, trace);
        } else {
            trace.report(steps::meetsNothing, "cell", cell);
        }
    }
}

} // namespace pixelaula::crater
