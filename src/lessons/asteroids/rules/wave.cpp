// Phase 4: when the last asteroid has gone, a new wave arrives.
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

void sendWave(Space& world, Trace& trace)
{
    const size_t count = world.asteroids.size();
    if (count > 0) {
        trace.report(steps::noWave, "count", count);
        return;
    }
    trace.report(steps::wave, "count", count, "start", waveStart, "N",
                 world.settings.waveSize, "R", world.settings.waveRadius, "n",
                 world.settings.fragments, "r_min", world.settings.minRadius);

    const int N = world.settings.waveSize;
    const double R = world.settings.waveRadius;
    Random random = world.randomFor("wave");
    for (int i = 0; i < N; ++i) {
        const double theta = random.whole(0, lastRotation);
        world.asteroids.push_back({Kind::Asteroid, waveStart, R, theta});
        trace.report(steps::spawned, "i", i, "θ", theta, "lastRotation",
                     lastRotation);
    }
}

} // namespace pixelaula::asteroids
