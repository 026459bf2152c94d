// A hole is every solid cell whose centre lies within a ragged edge.
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void carve(Crater& world, const Hole& hole, Trace& trace)
{
    Random chips = world.shot->randomOfLastHole().fork("chips");
    const QRect square = squareRound(hole);
    trace.report(steps::carve, "centre", hole.centre, "r", hole.r, "irr",
                 hole.irr, "n_1", hole.n1, "n_3", hole.n3, "K_1", hole.own.K1,
                 "K_2", hole.own.K2, "φ_1", hole.own.phi1, "φ_2", hole.own.phi2,
                 "φ_3", hole.own.phi3);

    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const QPoint cell(x, y);
            if (!world.page.isSolid(cell)) {
                trace.report(steps::alreadyEmpty, "cell", cell);
                continue;
            }
            // From the centre of the hole to the centre of the cell.
            const double dx = x + 0.5 - hole.centre.x();
            const double dy = y + 0.5 - hole.centre.y();
            const double theta = atan2(dy, dx);
            const double s = hole.wavesAt(theta);
            const double R = hole.edge(hole.r, hole.irr, s, theta);
            if (isWithin(dx, dy, R)) {
                const int n = world.page.owner(cell);
                take(world, cell, chips);
                trace.report(steps::taken, "cell", cell, "dx", dx, "dy", dy,
                             "θ", theta, "s", s, "R", R, "n", n, "kind",
                             kindOf(world, n));
            } else {
                trace.report(steps::spared, "cell", cell, "dx", dx, "dy", dy,
                             "θ", theta, "s", s, "R", R);
            }
        }
    }
}

/// The cell may fly off as a chip, and the element that owned it counts as hit.
void take(Crater& world, QPoint cell, Random& chips)
{
    Page& page = world.page;
    Shot& shot = *world.shot;
    world.effects.chip(cell, page.colour(cell), shot.impact, shot.tick, chips);
    page.remove(cell);
    page.elements[page.owner(cell)].lost += 1;
    shot.hit[page.owner(cell)] = true;
    shot.carved.push_back(cell);
}

/// The part of the page that the edge could reach.
QRect squareRound(const Hole& hole)
{
    const double reach = hole.r + hole.swing();
    const QPointF corner(reach, reach);
    const QRect square(cellAt(hole.centre - corner),
                       cellAt(hole.centre + corner));
    return square & pageRect;
}

} // namespace pixelaula::crater
