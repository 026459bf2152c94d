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

// Added light piles up, so these start dark in green and blue: yellow comes from the overlap.
constexpr Rgba hot{255, 150, 48};
constexpr Rgba cool{205, 34, 22};
constexpr Rgba ember{255, 225, 140};

// In each of these, `t` runs from 0 at the particle's birth to 1 at its death.

Particle flame(Random& random, double t, double reach)
{
    // Five tongues, from −1 to 1. Those in the middle climb highest, and all lean together.
    const double tongue = random.whole(-2, 2) / 2.0;
    const double across = 0.6 * tongue + 0.18 * random.between(-1, 1) * (1 - t);
    const double rise = reach * random.between(0.9, 1.6) * (1 - 0.45 * tongue * tongue);
    const double sway = 0.07 * t * sine(7 * t + 4 * tongue);
    const QPointF offset(reach * (across * (1 - 0.25 * t) + sway), -rise * t);
    if (random.chance(0.05)) {
        return {1.3 * offset, 0.2, {ember, 5 * (1 - t), Blend::Additive}};
    }
    const Rgba colour = mix(hot, cool, std::min(1.0, 1.5 * t));
    return {offset,
            std::min(0.7 + 8 * t, 1.9 - 1.6 * t),
            {colour, 1 + 0.5 * t - t * t, Blend::Additive}};
}

Particle puff(Random& random, double t, double reach)
{
    const double spread = random.between(-1, 1);
    const double rise = reach * random.between(1, 1.6);
    const double grey = random.between(90, 235);
    const QPointF offset(reach * (spread * (0.05 + 0.6 * t) + 0.6 * t * t), -rise * t);
    return {offset, 0.6 + 2 * t, {rgba(grey, grey, grey + 14), 1 - t, Blend::Over}};
}

Particle spark(Random& random, double t, double reach)
{
    const QPointF heading = direction(random.between(0, 2 * pi));
    // The square root spreads them evenly over a disc, with no heap in the middle.
    const double out = std::sqrt(random.unit());
    // Quick at first, then slowed by the air.
    const double flown = reach * out * (1 - 0.9 * (1 - t) * (1 - t) * (1 - t));
    if (random.chance(0.25)) {
        const QPointF fall(0, 0.3 * reach * t * t);
        return {1.5 * flown * heading + fall, 0.2, {ember, 5 * (1 - t), Blend::Additive}};
    }
    const Rgba colour = mix(hot, cool, std::min(1.0, 0.7 * out * out + t));
    const double alpha = (1 - t) * std::min(1.0, 0.1 + 4 * t);
    return {0.7 * flown * heading, 0.7 + 1.2 * t, {colour, 1.2 * alpha, Blend::Additive}};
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
