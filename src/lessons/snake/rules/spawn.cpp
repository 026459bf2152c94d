// Now and then an apple appears, at a random spot away from the snake.
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void spawnApple(Snake& snake, Random random, Trace& trace)
{
    const Settings& settings = snake.settings;
    if (!hasRoom(std::ssize(snake.apples), settings.maxApples)) {
        return;
    }
    const double p = settings.appleChance;
    const double u = random.unit();
    if (u >= p) {
        trace.report(steps::noSpawn, "n_A", snake.apples.size(), "N",
                     settings.maxApples, "u", u, "p", p);
        return;
    }
    trace.report(steps::spawn, "n_A", snake.apples.size(), "N",
                 settings.maxApples, "u", u, "p", p, "r", settings.appleRadius,
                 "h", settings.appleLife, "θ", snake.head().angle, "t",
                 snake.seconds());

    // A crowded board may have no free spot, so the search must give up.
    for (int i = 1; i <= mostTries; ++i) {
        const int x = random.whole(appleBorder, boardSide - appleBorder - 1);
        const int y = random.whole(appleBorder, boardSide - appleBorder - 1);
        const QPointF A(x, y);
        const Apple apple{A, settings.appleLife};
        const QPointF J = nearestJoint(snake.chain, 0, A);
        const bool isHead = J == snake.head().end();
        if (!canEat(snake, apple, J, isHead)) {
            snake.apples.push_back(apple);
            trace.report(steps::placed, "i", i, "A", A, "J", J, "H",
                         int{isHead}, "T", settings.appleLife);
            return;
        }
        trace.report(i < mostTries ? steps::taken : steps::gaveUp, "i", i, "A",
                     A, "J", J, "H", int{isHead});
    }
}

} // namespace pixelaula::snake
