// A hole is every solid cell whose centre lies within a ragged edge.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

#include <algorithm>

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

    // The waves matter only in the band where the edge can be.
    const double inner = std::max(0.0, r - hole.swing());
    const double outer = r + hole.swing();
    const QPointF corner(outer, outer);
    const QRect square = QRect(cellAt(centre - corner), cellAt(centre + corner)) & pageRect;
    trace.report(steps::carve, centre, r, irr, edge.k1, edge.k2, edge.phi1, edge.phi2, edge.phi3,
                 hole.n1, hole.n3);

    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const QPoint cell(x, y);
            const bool solid = world.page.isSolid(cell);
            const QPointF offset = centreOf(cell) - centre;
            const double squared = QPointF::dotProduct(offset, offset);
            const bool goes = solid && squared <= outer * outer &&
                              (squared < inner * inner || hole.contains(centreOf(cell)));
            if (goes) {
                carved.push_back(cell);
                take(world, cell, chips);
            }
            trace.report(goes ? steps::taken : (solid ? steps::spared : steps::alreadyEmpty), cell,
                         centre, r, irr, edge.k1, edge.k2, edge.phi1, edge.phi2, edge.phi3, hole.n1,
                         hole.n3, world.page.owner(cell));
        }
    }
}

} // namespace pixelaula::crater
