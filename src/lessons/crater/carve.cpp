// A hole is every solid cell whose centre lies within a ragged edge.
#include "lessons/crater/footprint.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

namespace pixelaula::crater {
namespace {

void take(Crater& world, QPoint cell, Random& chips)
{
    Page& page = world.page;
    world.effects.chip(cell, page.colour(cell), world.shot->impact, world.tick, chips);
    page.remove(cell);
    ++page.elements[page.owner(cell)].lost;
    world.shot->hit[page.owner(cell)] = true;
}

} // namespace

void carve(Crater& world, QPointF centre, double r, double irr, Cells& carved, Trace& trace)
{
    Shot& shot = *world.shot;
    const Random own = shot.random.fork(shot.holes.size());
    Random chips = own.fork("chips");
    const Edge edge = shot.edge ? *shot.edge : Edge::random(own.fork("edge"));
    const Hole hole(centre, r, irr, edge, world.settings.lobes, world.settings.teeth);
    shot.holes.push_back(hole);

    const Footprint footprint(hole, world.page);
    const QRect square = footprint.square();
    trace.report(steps::carve, centre, r, irr, edge.k1, edge.k2, edge.phi1, edge.phi2, edge.phi3,
                 hole.n1, hole.n3);

    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const QPoint cell(x, y);
            const bool goes = footprint.covers(cell) && world.page.isSolid(cell);
            if (goes) {
                carved.push_back(cell);
                take(world, cell, chips);
            }
            trace.report(goes ? steps::taken
                              : (world.page.isSolid(cell) ? steps::spared : steps::alreadyEmpty),
                         cell, centre, r, irr, edge.k1, edge.k2, edge.phi1, edge.phi2, edge.phi3,
                         hole.n1, hole.n3, world.page.owner(cell));
        }
    }
}

} // namespace pixelaula::crater
