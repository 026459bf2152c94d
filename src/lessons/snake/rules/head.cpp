// Only the head knows the target. It turns to face it, and takes a step.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void aim(Snake& snake, Trace& trace)
{
    Segment& head = snake.chain.front();
    const double L = head.length;
    const double dx = snake.target.x() - head.start.x();
    const double dy = snake.target.y() - head.start.y();
    const bool inBox = isInBox(dx, dy, L);
    trace.report(steps::aim, "S_x", head.start.x(), "S_y", head.start.y(), "dx",
                 dx, "dy", dy, "L", L, "inBox", inBox);

    // Only a new target undoes an arrival.
    snake.arrived = snake.arrived || inBox;
    const double theta0 = head.angle;
    head.angle = heading(theta0, dx, dy, snake.arrived);
    trace.report(snake.arrived ? steps::arrived : steps::turned, "i", 0, "θ_0",
                 theta0, "arrived", snake.arrived, "q", int{snake.arrived}, "θ",
                 head.angle);
}

void moveHead(Snake& snake, Trace& trace)
{
    Segment& head = snake.chain.front();
    if (snake.settings.practice && snake.arrived) {
        trace.report(steps::rest, "start", head.start, "practice", true,
                     "arrived", true);
        return;
    }
    const double k = snake.settings.speedDivisor;
    const QPointF from = head.start;
    head.start = from + stride(head, k);
    trace.report(steps::advance, "from", from, "start", head.start, "L",
                 head.length, "k", k, "v", distanceBetween(from, head.start));
}

QPointF stride(const Segment& head, double k)
{
    const double v = speed(head.length, k);
    // It needs this many ticks to cover its own length.
    const double ticks = tidied(head.length / v);
    return (head.end() - head.start) / ticks;
}

} // namespace pixelaula::snake
