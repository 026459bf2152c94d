// Fire, smoke and explosions are hundreds of discs. Nothing is stored: a particle's place and
// colour follow from its number and the time.
#include "lessons/buffer/particles.h"

#include "core/maths.h"
#include "raster/disc.h"

namespace pixelaula::buffer {
namespace {

struct Particle {
    QPointF offset; ///< From the centre.
    double size;    ///< As a share of the radius slider.
    Brush brush;
};

constexpr Rgba hot{255, 190, 70};
constexpr Rgba cool{215, 45, 20};

// In each of these, `t` runs from 0 at the particle's birth to 1 at its death.

Particle flame(Random& random, double t, double reach)
{
    const double across = random.between(-1, 1);
    const double lean = random.between(-1, 1);
    // Flames in the middle climb highest, and all draw together as they rise.
    const double rise = reach * random.between(0.6, 1.3) * (1 - 0.6 * across * across);
    const QPointF offset(reach * (0.36 * across * (1 - 0.6 * t) + 0.12 * lean * t), -rise * t);
    return {
        offset, 1 - 0.85 * t, {mix(hot, cool, std::min(1.0, 1.8 * t)), 1 - t * t, Blend::Additive}};
}

Particle puff(Random& random, double t, double reach)
{
    const double spread = random.between(-1, 1);
    const double rise = reach * random.between(0.9, 1.4);
    const double grey = random.between(70, 210);
    const QPointF offset(reach * (spread * (0.04 + 0.4 * t) + 0.5 * t * t), -rise * t);
    return {offset, 0.5 + 1.5 * t, {rgba(grey, grey, grey + 14), 1 - t, Blend::Over}};
}

Particle spark(Random& random, double t, double reach)
{
    const QPointF heading = direction(random.between(0, 2 * pi));
    const double distance = reach * random.between(0.05, 1);
    // Quick at first, then slowed by the air.
    const double flown = 1 - (1 - t) * (1 - t) * (1 - t);
    return {heading * distance * flown, 1.2 - t, {mix(hot, cool, t), 2 * (1 - t), Blend::Additive}};
}

} // namespace

double flightDistance(double speed, double life)
{
    return speed * life;
}

void drawParticles(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const bool burst = settings.demo == Demo::Explosion;
    const auto particleAt = burst ? spark : (settings.demo == Demo::Fire ? flame : puff);
    const double lifetimes = world.age / (settings.life * ticksPerSecond);
    const double reach = flightDistance(settings.speed, settings.life);

    for (int i = 0; i < settings.count; ++i) {
        // An explosion's particles are born together. The others take turns.
        const double lived = lifetimes + (burst ? 0 : 1.0 * i / settings.count);
        const int rebirths = static_cast<int>(lived);
        Random random = world.seed.fork(std::uint64_t{1'000'000} * rebirths + i);

        Particle particle = particleAt(random, lived - rebirths, reach);
        particle.brush.alpha = std::min(1.0, particle.brush.alpha * settings.particleAlpha);
        const Disc disc{world.centre + particle.offset, particle.size * settings.particleRadius};
        drawDisc(canvas, disc, particle.brush, trace);
    }
}

} // namespace pixelaula::buffer
