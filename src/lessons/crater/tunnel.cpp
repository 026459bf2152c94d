// A bullet flies on, and bores two smaller holes where it still meets something solid.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

namespace pixelaula::crater {

double boreDistance(double along, double r, double reach)
{
    return along * r * reach;
}

void tunnel(Crater& world, Cells& carved, Trace& trace)
{
    const QPointF impact = world.shot->impact;
    const double r = world.shot->weapon.radius;
    // Dividing a vector by its length leaves only its direction.
    const double flown = distanceBetween(gun, impact);
    const QPointF heading = flown > 0 ? (impact - gun) / flown : QPointF();

    for (const Bore& bore : bores) {
        const QPointF point = impact + heading * boreDistance(bore.along, r, world.settings.reach);
        trace.report(steps::tunnel, point, impact, bore.along, r, world.settings.reach);

        const bool solid = world.page.isSolid(cellAt(point));
        trace.report(solid ? steps::boresOn : steps::meetsNothing, cellAt(point), bore.size, r);
        if (solid) {
            carve(world, point, bore.size * r, 0.5, carved, trace);
        }
    }
}

} // namespace pixelaula::crater
