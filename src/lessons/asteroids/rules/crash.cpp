// What makes it a game that can be lost: the same test of two circles, for the
// ship.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

void loseLife(Space& world)
{
    world.explode(world.ship);
    world.crashes += 1;
    world.ship = {Kind::Ship, shipHome, world.ship.radius};
    // Without a shield, one asteroid could take a life in every tick.
    world.shield = shieldTicks;
}

void testShip(Space& world, Trace& trace)
{
    const Circle& ship = world.ship;
    trace.report(steps::crash, "ship", ship.position, "r_0", ship.radius, "L",
                 world.settings.lives, "c", world.crashes, "L′",
                 world.livesLeft());
    for (size_t i = 0; i < world.asteroids.size(); ++i) {
        if (collide(world.asteroids[i], ship, i, trace)) {
            loseLife(world);
            return;
        }
    }
}

} // namespace pixelaula::asteroids
