// A big asteroid breaks into smaller ones, and those break by the very same rule.
#include "lessons/asteroids/rules.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids {

constexpr double fragmentScale = 0.5;
/// Far more than can be seen; without it, a long run could fill the memory.
constexpr size_t mostAsteroids = 50'000;

bool splits(double radius, double minRadius)
{
    return radius > minRadius;
}

double fragmentRotation(double shotRotation, int k, double spread, int fragments)
{
    return shotRotation + k * spread / fragments;
}

void breakUp(Space& world, const Circle& asteroid, const Circle& shot, Trace& trace)
{
    const Settings& settings = world.settings;
    world.blasts.push_back({asteroid.position, asteroid.radius, world.age});
    if (!splits(asteroid.radius, settings.minRadius)) {
        trace.report(steps::crumble, asteroid.position, asteroid.radius, settings.minRadius);
        return;
    }
    world.lastHitRotation = shot.rotation;
    const int n = settings.fragments;
    const double radius = asteroid.radius * fragmentScale;
    trace.report(steps::split, asteroid.position, asteroid.radius, settings.minRadius, n, radius,
                 shot.rotation);

    for (int k = 0; k < n && world.asteroids.size() < mostAsteroids; ++k) {
        const double rotation = fragmentRotation(shot.rotation, k, settings.spread, n);
        const Circle fragment(asteroid.position, radius, rotation);
        world.blasts.back().trails.push_back(fragment.heading);
        world.asteroids.push_back(fragment);
        trace.report(steps::fragment, k, fragment.position, radius, shot.rotation, settings.spread,
                     n, rotation);
    }
}

std::vector<Generation> generationsOf(double radius, double minRadius, int fragments)
{
    std::vector<Generation> generations{{radius, 1}};
    while (splits(generations.back().radius, minRadius)) {
        const Generation parents = generations.back();
        generations.push_back({parents.radius * fragmentScale, parents.count * fragments});
    }
    return generations;
}

std::vector<Generation> generationsOf(const Settings& settings)
{
    return generationsOf(settings.waveRadius, settings.minRadius, settings.fragments);
}

/// Every piece, big or small, takes one hit.
double hitsToClear(const std::vector<Generation>& generations)
{
    double hits = 0;
    for (const Generation& generation : generations) {
        hits += generation.count;
    }
    return hits;
}

double hitsPerWave(const Settings& settings)
{
    return settings.waveSize * hitsToClear(generationsOf(settings));
}

} // namespace pixelaula::asteroids
