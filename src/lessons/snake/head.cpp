// Only the head knows about the target. It turns to face it, and takes one small step.
#include "lessons/snake/rules.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake {

bool hasArrived(QPointF offset, double length)
{
    // A box, not a point: a head that moves in steps would jump over a point for ever.
    return std::abs(offset.x()) <= length && std::abs(offset.y()) <= length;
}

void aim(Snake& snake, Trace& trace)
{
    Segment& head = snake.chain.front();
    const QPointF offset = snake.target - head.start;
    trace.report(steps::aim, head.start, offset, head.length);

    snake.arrived = snake.arrived || hasArrived(offset, head.length);
    if (!snake.arrived) {
        head.pointAt(snake.target);
    }
    trace.report(snake.arrived ? steps::arrived : steps::turned, 0, head.start, offset,
                 head.angle(), head.length);
}

QPointF stride(const Segment& head, double divisor)
{
    return (head.end() - head.start) / divisor;
}

void moveHead(Snake& snake, Trace& trace)
{
    Segment& head = snake.chain.front();
    const double k = snake.settings.speedDivisor;
    const bool rests = snake.settings.practice && snake.arrived;
    head.start += rests ? QPointF() : stride(head, k);
    trace.report(rests ? steps::rest : steps::advance, head.start, head.angle(), head.length, k);
}

} // namespace pixelaula::snake
