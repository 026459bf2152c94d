// The numbers that the articles quote. Worked examples are the formulas' own.
#include "core/numbers.h"
#include "lesson/typeset.h"
#include "lessons/buffer/description.h"
#include "raster/disc.h"
#include "raster/stencil.h"

namespace pixelaula::buffer {
namespace {

int pixelsInDisc(double radius)
{
    const Stencil stencil = solidStencil({}, radius);
    int count = 0;
    for (int y = -stencil.reach; y <= stencil.reach; ++y) {
        count += coveredIn(stencil, {-stencil.reach, y, 2 * stencil.reach + 1, 1});
    }
    return count;
}

} // namespace

Variables facts(const Buffer& world)
{
    const Settings& settings = world.settings;
    Buffer still;
    still.settings = settings;
    still.centre = QPoint(settings.width / 2, settings.height / 2);

    const int pixels = settings.width * settings.height;
    const int perParticle = pixelsInDisc(settings.particleRadius);
    Variables all{{"pixels", pixels},
                  {"bytes", pixels * sizeof(Rgba)},
                  {"redHex", formatHex(settings.red, 2)},
                  {"greenHex", formatHex(settings.green, 2)},
                  {"blueHex", formatHex(settings.blue, 2)},
                  {"radiusSquared", settings.radius * settings.radius},
                  {"discPixels", pixelsInDisc(settings.radius)},
                  {"groundShare", 1 - settings.alpha},
                  {"particlePixels", perParticle},
                  {"framePixels", perParticle * settings.count}};

    // Each formula gives its result as `id`, and its inputs as `id_name`.
    for (const Formula& formula : lesson().formulas) {
        Variables numbers = parameterVariables(lesson(), still);
        for (const Variable& input : formula.inputs(still)) {
            numbers.merge({input});
            all.merge({{formula.id + "_" + input.name, input.number}});
        }
        all.merge({{formula.id, formula.result(numbers)}});
    }
    const QPointF offset = all.point("dither_dx", "dither_dy");
    all.merge({{"density", ditherDensity(QPointF::dotProduct(offset, offset), settings.radius,
                                         settings.alpha)}});
    return all;
}

} // namespace pixelaula::buffer
