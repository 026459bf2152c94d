// Phase 4: when the last asteroid has gone, a new wave arrives.
#include "lessons/asteroids/heading.h"
#include "lessons/asteroids/rules.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids {

void sendWave(Space& world, Trace& trace)
{
    const Settings& settings = world.settings;
    if (!world.asteroids.empty()) {
        trace.report(steps::noWave, world.asteroids.size());
        return;
    }
    // Out of sight. The first move wraps it round to the opposite corner.
    const QPointF outside(-20, -20);
    trace.report(steps::wave, outside, settings.waveSize, settings.waveRadius);

    Random random = world.randomFor("wave");
    for (int i = 0; i < settings.waveSize; ++i) {
        const int rotation = random.whole(0, 359);
        world.asteroids.emplace_back(outside, settings.waveRadius, rotation);
        trace.report(steps::spawned, i, rotation);
    }
}

/// Skips the wait for a first hit: the wave is round the ship, and a shot is on its way.
void arrangeHeadStart(Space& world)
{
    const Settings& settings = world.settings;
    Random random = world.randomFor("headStart");
    for (int i = 0; i < settings.waveSize; ++i) {
        const QPointF way = headingOf(360.0 * i / settings.waveSize);
        const double spacing = i == 0 ? 1 : random.between(1, 1.5);
        const QPointF position = shipHome + QPointF(90 * way.x(), 52 * way.y()) * spacing;
        world.asteroids.emplace_back(position, settings.waveRadius, random.whole(0, 359));
    }
    Circle shot(world.asteroids.front().position, settings.shotRadius, 0);
    shot.speed = settings.shotSpeed;
    shot.timer = settings.shotLife;
    shot.position -= shot.heading * shot.speed;
    world.shots.push_back(shot);
}

} // namespace pixelaula::asteroids
