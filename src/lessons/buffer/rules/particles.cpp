// Fire, smoke and explosions are hundreds of discs. Nothing is stored: all of a
// particle follows from its number and the time.
#include "lessons/buffer/explain/steps.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {

void drawParticles(PixelBuffer& canvas, const Buffer& world, Trace& trace)
{
    const Settings& settings = world.settings;
    for (int i = 0; i < settings.count; ++i) {
        const Particle particle = particleAt(lifeOf(world, i), world, trace);
        const double a = fade(particle.f, settings.particleAlpha);
        const Disc disc{world.centre + particle.offset, particle.r};
        const Brush brush{particle.colour, a, particle.blend};
        drawDisc(canvas, disc, world.ruled(brush), trace);
    }
}

/// When a particle dies, it is born again with other random numbers.
Life lifeOf(const Buffer& world, int i)
{
    const Settings& settings = world.settings;
    double lives = world.age / (settings.life * ticksPerSecond);
    // An explosion's particles are born together. The others take turns.
    if (settings.demo != Demo::Explosion) {
        lives += 1.0 * i / settings.count;
    }
    const int deaths = static_cast<int>(lives);
    Random own = world.seed.fork(std::uint64_t{1'000'000} * deaths + i);
    return {lives - deaths, own.unit(), own.unit(), own.unit(), own.unit()};
}

Particle particleAt(const Life& life, const Buffer& world, Trace& trace)
{
    const Settings& settings = world.settings;
    const double s = flightDistance(settings.speed, settings.life);
    if (settings.demo == Demo::Fire) {
        Particle fire = flame(life, s, world, trace);
        const Rgba own = fire.colour;
        const auto [R, B] = bluer(own.red, own.blue, settings.blueShift);
        fire.colour = rgba(R, own.green, B);
        return fire;
    }
    if (settings.demo == Demo::Smoke) {
        return puff(life, s, settings.particleRadius);
    }
    return spark(life, s, settings.particleRadius);
}

Particle flame(const Life& life, double s, const Buffer& world, Trace& trace)
{
    const auto [t, u1, u2, u3, u4] = life;
    const Rules& rules = world.settings.rules;
    const double rp = world.settings.particleRadius;
    const double time = world.seconds();
    const QPointF offset = rules.flamePath(t, s, u1, u2, u3, time);
    // A fire of your own has no embers: every particle follows your rules.
    if (u4 < 0.05 && !rules.hasOwnFire()) {
        return ember(1.3 * offset, t, rp);
    }
    const double r = rules.flameSize(t, rp, u1, u2, u3, time);
    const auto [R, G, B] = rules.flameColour(t, u1, u2, u3, time);
    trace.report(steps::flame, "base", world.centre, "t", t, "s", s, "r_p", rp,
                 "u_1", u1, "u_2", u2, "u_3", u3, "time", time, "b",
                 world.settings.blueShift);
    return {offset, r, rgba(R, G, B), flameStrength(t), Blend::Additive};
}

Particle puff(const Life& life, double s, double rp)
{
    const auto [t, u1, u2, u3, u4] = life;
    const QPointF offset = puffPath(t, s, u1, u2);
    const auto [R, G, B] = puffColour(u3);
    return {offset, puffSize(t, rp), rgba(R, G, B), 1 - t, Blend::Over};
}

Particle spark(const Life& life, double s, double rp)
{
    const auto [t, u1, u2, u3, u4] = life;
    const QPointF offset = sparkPath(t, s, u1, u2);
    if (u3 < 0.25) {
        const QPointF fall(0, 0.3 * s * t * t);
        return ember(1.5 / sparkReach * offset + fall, t, rp);
    }
    const auto [R, G, B] = sparkColour(t, u2);
    const double f = 1.2 * ((1 - t) * min(1, 0.1 + 4 * t));
    return {offset, sparkSize(t, rp), rgba(R, G, B), f, Blend::Additive};
}

/// A small bright speck, which flies farther than the rest.
Particle ember(QPointF offset, double t, double rp)
{
    return {offset, 0.2 * rp, emberColour, 5 * (1 - t), Blend::Additive, true};
}

} // namespace pixelaula::buffer
