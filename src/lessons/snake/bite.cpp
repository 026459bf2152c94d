// Two segments cross when the place where their lines meet lies on both of them.
#include "lessons/snake/rules.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake {
namespace {

/// Zero when the two arrows are parallel.
double cross(QPointF a, QPointF b)
{
    return a.x() * b.y() - a.y() * b.x();
}

} // namespace

std::optional<Meeting> meetingOf(const Segment& head, const Segment& other)
{
    // Solves head.start + t·a = other.start + s·b.
    const QPointF a = head.span();
    const QPointF b = other.span();
    const QPointF c = other.start - head.start;
    const double d = cross(a, b);
    // Parallel, give or take rounding.
    if (std::abs(d) < 1e-9) {
        return std::nullopt;
    }
    return Meeting{cross(c, a) / d, cross(c, b) / d};
}

void testBite(Snake& snake, Trace& trace)
{
    const Segment& head = snake.head();
    trace.report(steps::bite, head.start, head.end());
    // The neck always touches the head, at their joint, so it is left out.
    for (size_t i = firstOfBody; i < snake.chain.size(); ++i) {
        const Segment& other = snake.chain[i];
        const std::optional<Meeting> meeting = meetingOf(head, other);
        if (!meeting) {
            trace.report(steps::parallel, i, head.start, head.end(), other.start, other.end());
            continue;
        }
        const bool crosses = meeting->isCrossing();
        trace.report(crosses ? steps::crossed : steps::missed, i, head.start, head.end(),
                     other.start, other.end(), meeting->s, meeting->t);
        if (!crosses) {
            continue;
        }
        if (snake.noteContact(snake.bite, head.start + meeting->t * head.span())) {
            snake.crash(Status::BitItself);
            trace.announce(snake.isOver() ? steps::biteEnds : steps::biteMarked, i, head.start,
                           head.end(), other.start, other.end(), meeting->s, meeting->t);
        }
        return;
    }
}

} // namespace pixelaula::snake
