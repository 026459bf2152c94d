// The body eats an apple for part of its life, and the head for all of it.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

int eatWithBody(Snake& snake, Trace& trace)
{
    std::vector<Apple>& apples = snake.apples;
    if (apples.empty() || snake.chain.size() <= firstOfBody) {
        return 0;
    }
    trace.report(steps::bodyEats, "first", snake.chain[firstOfBody].start, "r",
                 snake.settings.appleRadius, "H", 0, "θ", snake.head().angle,
                 "t", snake.seconds());
    int eaten = 0;
    // Backwards, so that removing an apple moves only those that had a turn.
    for (auto i = std::ssize(apples) - 1; i >= 0; --i) {
        const QPointF A = apples[i].position;
        const QPointF J = nearestJoint(snake.chain, firstOfBody, A);
        const int h = apples[i].life;
        if (canEat(snake, apples[i], J, false)) {
            const int P = static_cast<int>(worth(h));
            apples.erase(apples.begin() + i);
            snake.score += P;
            ++eaten;
            trace.announce(steps::eatenByBody, "i", i, "A", A, "J", J, "h", h,
                           "P", P);
        } else {
            trace.report(steps::farFromBody, "i", i, "A", A, "J", J, "h", h);
        }
    }
    return eaten;
}

int eatWithHead(Snake& snake, Trace& trace)
{
    std::vector<Apple>& apples = snake.apples;
    if (apples.empty()) {
        return 0;
    }
    const QPointF J = snake.head().end();
    trace.report(steps::headEats, "J", J, "r", snake.settings.appleRadius, "H",
                 1, "θ", snake.head().angle, "t", snake.seconds());
    int eaten = 0;
    for (auto i = std::ssize(apples) - 1; i >= 0; --i) {
        apples[i].life -= 1;
        const QPointF A = apples[i].position;
        const int h = apples[i].life;
        if (h <= 0) {
            apples.erase(apples.begin() + i);
            trace.report(steps::rotten, "i", i, "A", A, "h", h);
        } else if (canEat(snake, apples[i], J, true)) {
            apples.erase(apples.begin() + i);
            snake.score += h;
            ++eaten;
            trace.announce(steps::eatenByHead, "i", i, "A", A, "h", h);
        } else {
            trace.report(steps::farFromHead, "i", i, "A", A, "h", h);
        }
    }
    return eaten;
}

bool canEat(const Snake& snake, Apple apple, QPointF J, bool isHead)
{
    const QPointF A = apple.position;
    const double r = snake.settings.appleRadius;
    return snake.settings.rules.isWithinReach(
        A.x(), A.y(), J.x(), J.y(), r, isHead, apple.life, snake.head().angle,
        snake.seconds());
}

/// The nearest end of any segment, from that one to the tail.
QPointF nearestJoint(const Chain& chain, size_t first, QPointF point)
{
    // Squared distances come in the same order as the distances themselves.
    const auto away = [point](QPointF joint) {
        return squared(joint.x() - point.x()) + squared(joint.y() - point.y());
    };
    // Each further segment's end is the start of the one before it.
    QPointF nearest = chain[first].end();
    for (size_t i = first; i < chain.size(); ++i) {
        if (away(chain[i].start) < away(nearest)) {
            nearest = chain[i].start;
        }
    }
    return nearest;
}

} // namespace pixelaula::snake
