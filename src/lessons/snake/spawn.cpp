// Now and then a new apple appears, at a random spot that the snake is not lying on.
#include "lessons/snake/rules.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake {

void spawnApple(Snake& snake, Random random, Trace& trace)
{
    const Settings& settings = snake.settings;
    if (std::ssize(snake.apples) >= settings.maxApples) {
        return;
    }
    const bool lucky = random.chance(settings.appleChance);
    trace.report(lucky ? steps::spawn : steps::noSpawn, snake.apples.size(), settings.maxApples,
                 settings.appleChance);
    if (!lucky) {
        return;
    }
    // A crowded board may have no free spot at all, so the search must be able to give up.
    constexpr int tries = 30;
    constexpr int border = 25;
    for (int i = 1; i <= tries; ++i) {
        const int x = random.whole(border, boardSide - border - 1);
        const int y = random.whole(border, boardSide - border - 1);
        const QPointF spot(x, y);
        const QPointF joint = nearestJoint(snake.chain, 0, spot);
        if (isWithinReach(distanceBetween(spot, joint), settings.appleRadius)) {
            trace.report(i < tries ? steps::taken : steps::gaveUp, i, spot, joint,
                         settings.appleRadius, settings.appleLife);
            continue;
        }
        snake.apples.push_back({spot, settings.appleLife});
        trace.report(steps::placed, i, spot, joint, settings.appleRadius, settings.appleLife);
        return;
    }
}

} // namespace pixelaula::snake
