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
    const double u = turnBetween(theta0, atan2(dy, dx));
    const double t = snake.seconds();
    head.angle =
        snake.settings.rules.heading(theta0, dx, dy, snake.arrived, u, t);
    trace.report(snake.arrived ? steps::arrived : steps::turned, "i", 0, "θ_0",
                 theta0, "arrived", snake.arrived, "q", int{snake.arrived}, "u",
                 u, "t", t, "θ", head.angle);
}

/// The shorter way round, from −π to π.
double turnBetween(double from, double to)
{
    return std::remainder(to - from, 2 * pi);
}

void moveHead(Snake& snake, Trace& trace)
{
    Segment& head = snake.chain.front();
    if (snake.settings.practice && snake.arrived) {
        trace.report(steps::rest, "start", head.start, "practice", true,
                     "arrived", true);
        return;
    }
    const QPointF from = head.start;
    const double v = speedOf(snake);
    head.start = from + stride(head, v);
    trace.report(steps::advance, "from", from, "start", head.start, "L",
                 head.length, "k", snake.settings.speedDivisor, "d",
                 distanceBetween(from, snake.target), "t", snake.seconds(), "v",
                 v);
}

double speedOf(const Snake& snake)
{
    const double L = snake.head().length;
    const double k = snake.settings.speedDivisor;
    const double d = length(snake.wayToTarget());
    return snake.settings.rules.speed(L, k, d, snake.seconds());
}

QPointF stride(const Segment& head, double v)
{
    if (v == 0) {
        return {0, 0};
    }
    // It needs this many ticks to cover its own length.
    const double ticks = tidied(head.length / v);
    return (head.end() - head.start) / ticks;
}

} // namespace pixelaula::snake
