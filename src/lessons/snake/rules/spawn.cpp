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
                 settings.maxApples, "u", u, "p", p);

    // A crowded board may have no free spot, so the search must give up.
    constexpr int border = 25;
    const double r = settings.appleRadius;
    for (int i = 1; i <= mostTries; ++i) {
        const int x = random.whole(border, boardSide - border - 1);
        const int y = random.whole(border, boardSide - border - 1);
        const QPointF A(x, y);
        const QPointF J = nearestJoint(snake.chain, 0, A);
        if (!canEat(J, A, r)) {
            snake.apples.push_back({A, settings.appleLife});
            trace.report(steps::placed, "i", i, "A", A, "J", J, "r", r, "T",
                         settings.appleLife);
            return;
        }
        trace.report(i < mostTries ? steps::taken : steps::gaveUp, "i", i, "A",
                     A, "J", J, "r", r);
    }
}

} // namespace pixelaula::snake
