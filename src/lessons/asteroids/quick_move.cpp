#include "lessons/asteroids/quick_move.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

void moveAsteroidsQuickly(Space& world, Trace& trace)
{
    const double v = world.settings.asteroidSpeed;
    for (size_t i = 0, left = world.asteroids.size(); left > 0; --left) {
        Circle& asteroid = world.asteroids[i];
        if (asteroid.knownRotation != asteroid.rotation) {
            asteroid.knownRotation = asteroid.rotation;
            asteroid.knownHeading = headingOf(asteroid.rotation);
        }
        asteroid.speed = v;
        const QPointF next = asteroid.position + asteroid.knownHeading * v;
        asteroid.rememberMove(next);
        asteroid.position = wrap(Pair{next.x(), next.y()});
        if (world.shots.empty() || !testShots(world, i, trace)) {
            ++i;
        }
    }
}

} // namespace pixelaula::asteroids
