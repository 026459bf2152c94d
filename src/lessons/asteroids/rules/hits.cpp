// Phase 5: each asteroid moves, and is tested against the shots.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

void moveAsteroids(Space& world, Trace& trace)
{
    const double v = world.settings.asteroidSpeed;
    // Count them first: fragments join the end of the list, and wait for the
    // next tick.
    size_t count = world.asteroids.size();
    size_t i = 0;
    while (i < count) {
        Circle& asteroid = world.asteroids[i];
        asteroid.speed = v;
        const Senses senses = sensesOf(world, asteroid, trace);
        trace.report(steps::asteroid, "i", i, "x", asteroid.position.x(), "y",
                     asteroid.position.y(), "θ", asteroid.rotation, "v", v, "r",
                     asteroid.radius, "shots", world.shots.size(), "t",
                     senses.t, "age", senses.age, "ship", int{senses.isShip},
                     "shot", int{senses.isShot}, "rock", int{senses.isRock},
                     "v_x", senses.lastMove.x(), "v_y", senses.lastMove.y(),
                     "w_x", senses.way.x(), "w_y", senses.way.y());
        moveCircle(world.settings.rules, asteroid, senses, i, trace);

        if (testShots(world, i, trace)) {
            count -= 1; // The next asteroid has slid into place i.
        } else {
            i += 1;
        }
    }
}

/// Whether a shot broke asteroid i.
bool testShots(Space& world, size_t i, Trace& trace)
{
    std::vector<Circle>& asteroids = world.asteroids;
    std::vector<Circle>& shots = world.shots;
    for (size_t j = 0; j < shots.size(); ++j) {
        if (collide(asteroids[i], shots[j], j, trace)) {
            const Circle broken = asteroids[i];
            const double theta = shots[j].rotation;
            asteroids.erase(asteroids.begin() + std::ptrdiff_t(i));
            shots.erase(shots.begin() + std::ptrdiff_t(j));
            world.score += 1;
            breakUp(world, broken, theta, trace);
            // Stop at the first hit: the other shots have no asteroid i left to
            // test.
            return true;
        }
    }
    return false;
}

} // namespace pixelaula::asteroids
