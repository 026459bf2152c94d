#include "lessons/crater/quick_carve.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void carveQuickly(Crater& world, const Hole& hole)
{
    // The waves matter only in the band where the edge can be.
    const double inner = squared(max(0, hole.r - hole.swing() - forgiven));
    const double outer = squared(hole.r + hole.swing() + forgiven);
    Random chips = world.shot->randomOfLastHole().fork("chips");
    const QRect square = squareRound(hole);
    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x) {
            const QPointF offset = centreOf(QPoint(x, y)) - hole.centre;
            const double squares = QPointF::dotProduct(offset, offset);
            if (squares <= outer && world.page.isSolid({x, y}) &&
                (squares < inner ||
                 isWithin(offset.x(), offset.y(), hole.edgeAt(angleOf(offset))))) {
                take(world, {x, y}, chips);
            }
        }
    }
}

} // namespace pixelaula::crater
