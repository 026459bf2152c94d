// What makes it a game that can be lost: the same test of two circles, now for the ship.
#include "lessons/asteroids/rules.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids {

void loseLife(Space& world)
{
    world.blasts.push_back({world.ship.position, 3 * world.ship.radius, world.age});
    world.crashes += 1;
    world.ship = Circle(shipHome, world.ship.radius, 0);
    // Without a shield, one asteroid could take every life in three ticks.
    world.shield = 2 * ticksPerSecond;
}

void testShip(Space& world, Trace& trace)
{
    const Circle ship = world.ship;
    trace.report(steps::crash, ship.position, ship.radius, world.livesLeft());

    for (size_t i = 0; i < world.asteroids.size(); ++i) {
        const Circle& asteroid = world.asteroids[i];
        if (touches(gapBetween(asteroid, ship))) {
            trace.announce(steps::crashed, i, asteroid.position, ship.position - asteroid.position,
                           asteroid.radius, ship.radius);
            loseLife(world);
            return;
        }
        trace.report(steps::safe, i, asteroid.position, ship.position - asteroid.position,
                     asteroid.radius, ship.radius);
    }
}

} // namespace pixelaula::asteroids
