// A hole is every solid cell whose centre lies within a ragged edge.
#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

namespace pixelaula::crater {
namespace {

bool isWithin(const Hole& hole, double swing, QPointF point)
{
    const QPointF offset = point - hole.centre;
    const double d = length(offset);
    // Sines are slow, and only matter in the band where the edge can be.
    if (std::abs(d - hole.r) > swing) {
        return d < hole.r;
    }
    return d <= hole.limit(angleOf(offset));
}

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
    const Hole hole{centre, r, irr, edge, world.settings.lobes, world.settings.teeth};
    shot.holes << hole;

    const double swing = hole.swing();
    const QPointF corner(r + swing, r + swing);
    const QRect square = QRect(cellAt(centre - corner), cellAt(centre + corner)) & pageRect;
    trace.report(steps::carve, centre, r, irr, edge.k1, edge.k2, edge.phi1, edge.phi2, edge.phi3,
                 hole.n1, hole.n3);

    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const QPoint cell(x, y);
            const bool solid = world.page.isSolid(cell);
            const bool goes = solid && isWithin(hole, swing, centreOf(cell));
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
