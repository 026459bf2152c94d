#include "lessons/asteroids/drawing/drawing.h"

#include "core/maths.h"
#include "raster/disc.h"

namespace pixelaula::asteroids {
namespace {

constexpr Rgba blastHot{255, 236, 150};
constexpr Rgba blastCool{255, 96, 48};

/// From 0 at the hit to 1 when nothing is left.
double progressOf(const Space& world, const Blast& blast)
{
    return std::max(0, world.age - 1 - blast.born) / (1.0 * blastTicks);
}

double sizeOf(const Blast& blast)
{
    return std::clamp(blast.radius, 6.0, 30.0);
}

} // namespace

double glowRadius(const Space& world, const Blast& blast)
{
    return sizeOf(blast) * (1.3 + 0.5 * progressOf(world, blast));
}

void drawBlast(PixelBuffer& canvas, const Space& world, const Blast& blast)
{
    Trace silent; // Discs are the subject of another lesson.
    Random random = world.seed.fork("sparks").fork(blast.born);
    const double t = progressOf(world, blast);
    const double size = sizeOf(blast);
    const Rgba colour = mix(blastHot, blastCool, t);
    const double fade = 1 - t;

    drawDitherDisc(canvas, {blast.position, glowRadius(world, blast)},
                   {mix(colour, blastCool, 0.6), fade * fade * fade}, silent);
    for (int i = 0; i < 2 * size; ++i) {
        const QPointF way = direction(random.between(0, 2 * pi));
        const double distance = size * random.between(0.5, 1.1) * (2.6 - 1.7 * fade * fade);
        blendPixel(canvas, cellAt(blast.position + way * distance), {colour, fade});
    }
    for (const QPointF way : blast.trails) {
        for (int dot = 0; dot < 5; ++dot) {
            const QPointF centre = blast.position + way * size * (0.65 + 0.28 * dot + 0.6 * t);
            drawDisc(canvas, {centre - QPointF(0.5, 0.5), size * (0.12 - 0.018 * dot)},
                     {colour, fade}, silent);
        }
    }
}

} // namespace pixelaula::asteroids
