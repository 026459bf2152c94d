// What is left of an element leaves the grid, and becomes a sprite that flies.
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void detach(Crater& world, int n, Trace& trace)
{
    Page& page = world.page;
    const QRect rect = page.elements[n].rect;
    PixelBuffer sprite(rect.size());
    page.elements[n].attached = false;
    trace.announce(steps::detach, "n", n, "kind", kindOf(world, n), "rect",
                   rect);

    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) {
            const QPoint cell(x, y);
            if (page.isSolid(cell) && page.owner(cell) == n) {
                const Rgba colour = page.colour(cell);
                sprite.set(cell - rect.topLeft(), colour);
                page.remove(cell);
                trace.report(steps::lifted, "cell", cell, "colour", colour);
            }
        }
    }

    Random random = world.shot->random.fork("detach").fork(n);
    const double A = areaOf(rect);
    const double spin = random.between(-1.5, 1.5) * min(3, 300 / sqrt(A));
    const QPointF centre = QRectF(rect).center();
    const QPointF away = unitOf(centre - world.shot->impact);
    const double v = launchSpeed(world.settings.push, A);
    // y points down, so taking some away from it is a hop upwards.
    const QPointF velocity = v * away - QPointF(0, hop);
    world.effects.pieces.push_back(
        {sprite, centre, velocity, spin, n, world.tick});
    trace.report(steps::launched, "n", n, "centre", centre, "velocity",
                 velocity, "spin", spin, "A", A, "P", world.settings.push, "v",
                 v, "hop", hop);
    world.effects.dust(rect, world.tick, random);
    castShadow(world, rect, trace);
}

} // namespace pixelaula::crater
