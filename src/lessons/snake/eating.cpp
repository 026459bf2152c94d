// An apple is eaten when the snake comes close enough: by the body for half, by the head for all.
#include "lessons/snake/rules.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake {

bool isWithinReach(double distance, double appleRadius)
{
    return distance < 2 * appleRadius;
}

int halfOf(int life)
{
    return roundHalfUp(life / 2.0);
}

QPointF nearestJoint(const Chain& chain, size_t first, QPointF point)
{
    // Squared distances come in the same order as distances, and need no square root.
    const auto squared = [point](QPointF joint) {
        return QPointF::dotProduct(joint - point, joint - point);
    };
    // Each further segment's end is the start of the one before it.
    QPointF nearest = chain[first].end();
    for (size_t i = first; i < chain.size(); ++i) {
        if (squared(chain[i].start) < squared(nearest)) {
            nearest = chain[i].start;
        }
    }
    return nearest;
}

int eatWithBody(Snake& snake, Trace& trace)
{
    std::vector<Apple>& apples = snake.apples;
    if (apples.empty() || snake.chain.size() <= firstOfBody) {
        return 0;
    }
    const double r = snake.settings.appleRadius;
    trace.report(steps::bodyEats, snake.chain[firstOfBody].end(), r);
    int eaten = 0;
    // Backwards, so that removing an apple moves only those that have had their turn.
    for (auto i = std::ssize(apples) - 1; i >= 0; --i) {
        const Apple apple = apples[i];
        const QPointF joint = nearestJoint(snake.chain, firstOfBody, apple.position);
        if (!isWithinReach(distanceBetween(joint, apple.position), r)) {
            trace.report(steps::farFromBody, i, apple.position, joint, r, apple.life);
            continue;
        }
        apples.erase(apples.begin() + i);
        ++eaten;
        snake.score += halfOf(apple.life);
        trace.announce(steps::eatenByBody, i, apple.position, joint, r, apple.life);
    }
    return eaten;
}

int eatWithHead(Snake& snake, Trace& trace)
{
    std::vector<Apple>& apples = snake.apples;
    if (apples.empty()) {
        return 0;
    }
    const double r = snake.settings.appleRadius;
    const QPointF mouth = snake.head().end();
    trace.report(steps::headEats, mouth, r);
    int eaten = 0;
    for (auto i = std::ssize(apples) - 1; i >= 0; --i) {
        --apples[i].life;
        const Apple apple = apples[i];
        if (apple.life <= 0) {
            apples.erase(apples.begin() + i);
            trace.report(steps::rotten, i, apple.position, mouth, r, apple.life);
            continue;
        }
        if (!isWithinReach(distanceBetween(mouth, apple.position), r)) {
            trace.report(steps::farFromHead, i, apple.position, mouth, r, apple.life);
            continue;
        }
        apples.erase(apples.begin() + i);
        ++eaten;
        snake.score += apple.life;
        trace.announce(steps::eatenByHead, i, apple.position, mouth, r, apple.life);
    }
    return eaten;
}

} // namespace pixelaula::snake
