// Phase 5: each asteroid moves, and is tested against the shots.
#include "lessons/asteroids/rules.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids {

/// Whether a shot broke asteroid i.
bool testShots(Space& world, size_t i, Trace& trace)
{
    const Circle asteroid = world.asteroids[i];
    for (size_t j = 0; j < world.shots.size(); ++j) {
        const Circle shot = world.shots[j];
        if (touches(gapBetween(asteroid, shot))) {
            trace.announce(steps::hit, j, asteroid.position, shot.position - asteroid.position,
                           asteroid.radius, shot.radius);
            world.asteroids.erase(world.asteroids.begin() + std::ptrdiff_t(i));
            world.shots.erase(world.shots.begin() + std::ptrdiff_t(j));
            world.score += 1;
            breakUp(world, asteroid, shot, trace);
            // Stop at the first hit: the other shots have no asteroid i left to test.
            return true;
        }
        trace.report(steps::missed, j, asteroid.position, shot.position - asteroid.position,
                     asteroid.radius, shot.radius);
    }
    return false;
}

void moveAsteroids(Space& world, Trace& trace)
{
    // Count them first: fragments join the end of the list, and wait for the next tick.
    size_t count = world.asteroids.size();
    size_t i = 0;
    while (i < count) {
        Circle& asteroid = world.asteroids[i];
        trace.report(steps::asteroid, i, asteroid.position, asteroid.radius, asteroid.rotation,
                     world.shots.size());
        asteroid.speed = world.settings.asteroidSpeed;
        moveCircle(asteroid, i, trace);

        if (testShots(world, i, trace)) {
            count -= 1; // The next asteroid has slid into place i.
        } else {
            i += 1;
        }
    }
}

} // namespace pixelaula::asteroids
