// What is left of an element leaves the grid, and becomes a sprite that flies.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

#include <algorithm>

namespace pixelaula::crater {

double launchSpeed(double push, double area)
{
    // Small things fly faster. Halving turns world units into cells.
    return std::clamp(push / std::sqrt(area), 15.0, 380.0) / 2 * 1.4;
}

void detach(Crater& world, int n, Trace& trace)
{
    Page& page = world.page;
    const QRect rect = page.elements[n].rect;
    PixelBuffer sprite(rect.size());
    Rgba* pixel = sprite.pixels();
    page.elements[n].attached = false;
    trace.announce(steps::detach, n, rect.topLeft(), rect.width(), rect.height());

    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x, ++pixel) {
            const QPoint cell(x, y);
            if (page.isSolid(cell) && page.owner(cell) == n) {
                *pixel = page.colour(cell);
                page.remove(cell);
                trace.report(steps::lifted, cell, n, pixel->packed());
            }
        }
    }

    const double area = areaOf(rect);
    const QPointF centre = QRectF(rect).center();
    const QPointF away = centre - world.shot->impact;
    const QPointF heading = length(away) > 0 ? away / length(away) : QPointF();
    // y points down, so taking 60 from it is a hop upwards.
    const QPointF velocity = heading * launchSpeed(world.settings.push, area) - QPointF(0, 60);
    Random random = world.shot->random.fork("detach").fork(n);
    const double spin = random.between(-1.5, 1.5) * std::min(3.0, 300 / std::sqrt(area));
    world.effects.dust(rect, world.tick, random);
    world.effects.pieces.push_back({sprite, centre, velocity, spin, n, world.tick});
    trace.report(steps::launched, n, centre, velocity, spin, area, world.settings.push);

    castShadow(world, rect, trace);
}

} // namespace pixelaula::crater
