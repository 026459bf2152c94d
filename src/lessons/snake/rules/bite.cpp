// Two segments cross when their lines meet at a place that lies on both.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void testBite(Snake& snake, Trace& trace)
{
    const Segment& head = snake.head();
    const QPointF a = head.span();
    trace.report(steps::bite, "S", head.start, "a", a);

    // The neck always touches the head, at their joint, so it is left out.
    for (size_t i = firstOfBody; i < snake.chain.size(); ++i) {
        const Segment& other = snake.chain[i];
        const QPointF b = other.span();
        const QPointF c = other.start - head.start;
        if (areParallel(a, b)) {
            trace.report(steps::parallel, "i", i, "b", b, "c", c);
            continue;
        }
        const auto [s, t] = meeting(a.x(), a.y(), b.x(), b.y(), c.x(), c.y());
        if (!isCrossing(s, t)) {
            trace.report(steps::missOf(a, b), "i", i, "b", b, "c", c, "s", s,
                         "t", t);
            continue;
        }
        trace.report(steps::crossed, "i", i, "b", b, "c", c, "s", s, "t", t);
        if (snake.noteContact(snake.bite, head.start + t * a)) {
            snake.crash(Status::BitItself);
            trace.announce(snake.isOver() ? steps::biteEnds : steps::biteMarked,
                           "i", i, "b", b, "c", c, "s", s, "t", t);
        }
        return;
    }
}

/// Give or take rounding.
bool areParallel(QPointF a, QPointF b)
{
    return abs(cross(a.x(), a.y(), b.x(), b.y())) < almostZero;
}

} // namespace pixelaula::snake
