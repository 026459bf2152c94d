// The numbers that the articles quote: the rules' own constants, and worked examples.
#include "core/numbers.h"
#include "core/patterns.h"
#include "engine/cards.h"
#include "lessons/buffer/drawing/drawing.h"
#include "lessons/buffer/explain/explain.h"
#include "lessons/buffer/rules/rules.h"

namespace pixelaula::buffer {

QString wordOf(Rgba colour)
{
    return "0x" + formatHex(colour.packed(), 8);
}

Rgba brushBytes(const Settings& settings)
{
    return rgba(settings.red, settings.green, settings.blue, 255 * settings.alpha);
}

Variables blendInputs(const Brush& brush, Rgba ground, std::uint8_t Rgba::* channel, QPoint pixel)
{
    const double a = brush.alpha;
    const double pa = ground.alpha / 255.0;
    return {{"c", brush.colour.*channel}, {"a", a},         {"p", ground.*channel}, {"pa", pa},
            {"A", brush.newAlpha(pa)},    {"x", pixel.x()}, {"y", pixel.y()},       {"t", brush.t}};
}

Variables pictureInputs(const Buffer& world, QPoint pixel)
{
    return {{"x", pixel.x()},
            {"y", pixel.y()},
            {"w", world.settings.width},
            {"h", world.settings.height},
            {"t", world.seconds()},
            {"x_m", world.centre.x()},
            {"y_m", world.centre.y()}};
}

namespace {

/// A disc that is skipped changes nothing.
Rgba underDisc(double r, const Brush& brush, Rgba ground)
{
    return raster::isVisible(r, brush.alpha) ? blended(brush, ground) : ground;
}

int pixelsInDisc(double r)
{
    const int reach = static_cast<int>(r);
    int count = 0;
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            count += raster::isInside(dx, dy, r) ? 1 : 0;
        }
    }
    return count;
}

Variables constants()
{
    Variable opaque("opaqueAlpha", Brush::opaqueAlpha);
    opaque.decimals = 3;
    constexpr size_t thresholds = bayerMatrix.size() * bayerMatrix[0].size();
    return {opaque,
            {"smallestRadius", raster::smallestRadius},
            {"faintestAlpha", raster::faintestAlpha},
            {"zoom", enlarged(1)},
            {"thresholds", thresholds},
            {"bayerOffset", thresholds * bayer(0, 0)},
            {"frameLimit", ceil(1000.0 / ticksPerSecond)}};
}

/// Each input of a formula's example, as `formula_input`.
Variables inputsAsFacts(const QString& formula, const Variables& inputs)
{
    Variables all;
    for (const Variable& input : inputs) {
        all.merge({{formula + "_" + input.name, input.number}});
    }
    return all;
}

} // namespace

Rgba sparkPixel(const Settings& settings)
{
    return underDisc(settings.radius, settings.brush(), transparent);
}

Variables facts(const Buffer& world)
{
    const Settings& settings = world.settings;
    Variables all = constants();
    for (const char* id : {"index", "pixels", "disc", "dither", "frame", "flight"}) {
        const Formula& formula = *findById(lesson().formulas, id);
        const Variables inputs = exampleCard(lesson(), formula, world).situation->values;
        all.merge(inputsAsFacts(id, inputs));
        if (formula.equation) {
            Variable result = workingOf(lesson(), id, inputs).lines().back().value;
            result.name = id;
            all.merge({result});
        } else {
            all.merge({{id, formula.plain.result(inputs)}});
        }
    }
    const Brush paint{settings.brush().colour, settings.alpha};
    all.merge(inputsAsFacts("over", blendInputs(paint, mixingGround, &Rgba::red)));
    all.merge(inputsAsFacts("additive",
                            blendInputs(settings.light(), sparkPixel(settings), &Rgba::green)));

    const int perParticle = pixelsInDisc(settings.particleRadius);
    all.merge(
        {{"bytes", all["pixels"] * sizeof(Rgba)},
         {"redHex", formatHex(settings.red, 2)},
         {"greenHex", formatHex(settings.green, 2)},
         {"blueHex", formatHex(settings.blue, 2)},
         {"word_A", brushBytes(settings).alpha},
         {"word", wordOf(brushBytes(settings))},
         {"radiusSquared", squared(settings.radius)},
         {"discPixels", pixelsInDisc(settings.radius)},
         {"groundShare", 1 - settings.alpha},
         {"over", blended(paint, mixingGround).red},
         {"additive", underDisc(settings.glowRadius, settings.light(), sparkPixel(settings)).green},
         {"density", raster::ditherDensity(all["dither_dx"], all["dither_dy"], settings.radius,
                                           settings.alpha)},
         {"particlePixels", perParticle},
         {"framePixels", perParticle * settings.count}});
    return all;
}

} // namespace pixelaula::buffer
