#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/buffer/demos.h"
#include "lessons/buffer/description.h"
#include "lessons/buffer/particles.h"
#include "raster/bayer.h"
#include "raster/disc.h"

namespace pixelaula::buffer {
namespace {

/// The formulas try their tests on the pixel this far from the centre.
constexpr QPoint examplePixel(5, 3);

constexpr Text blendLegend =
    Text("Buffer", "p, pa: what is there; c: the new colour; A: the new alpha");

double squaredOffset(const Variables& v)
{
    return v["dx"] * v["dx"] + v["dy"] * v["dy"];
}

Variables blendInputs(const Brush& brush, double source, double ground, double groundAlpha)
{
    return {{"c", source},
            {"p", ground},
            {"pa", groundAlpha},
            {"A", exactBlend(brush, {0, 0, 0, groundAlpha}).alpha}};
}

QString blendResult(const Variables& v, double alpha, Blend blend)
{
    const Rgba ground = rgba(v["p"], 0, 0, 255 * v["pa"]);
    return formatNumber(blended({rgba(v["c"], 0, 0), alpha, blend}, ground).red);
}

} // namespace

std::vector<Formula> formulas()
{
    return {
        {.id = "index",
         .title = Text("Buffer", "Where a pixel lies in memory"),
         .name = "i",
         .expression = "{y}·{width} + {x}",
         .sliders = {"width", "height"},
         .inputs =
             [](const Buffer& world) {
                 const QPoint pixel = roundHalfUp(world.centre);
                 return Variables{{"x", pixel.x()}, {"y", pixel.y()}};
             },
         .result =
             [](const Variables& v) {
                 return QString::number(pixelIndex(v.whole("x"), v.whole("y"), v.whole("width")));
             }},
        {.id = "word",
         .title = Text("Buffer", "Four bytes as one number"),
         .name = "n",
         .expression = "{red} + {green}·2^8 + {blue}·2^16 + {A}·2^24",
         .sliders = {"red", "green", "blue"},
         .inputs =
             [](const Buffer& world) {
                 return Variables{{"A", roundHalfUp(255 * world.settings.alpha)}};
             },
         .result =
             [](const Variables& v) {
                 return "0x" + formatHex(rgba(v["red"], v["green"], v["blue"], v["A"]).packed(), 8);
             }},
        {.id = "disc",
         .title = Text("Buffer", "Is the pixel inside the disc?"),
         .expression = "{dx}^2 + {dy}^2 ≤ {radius}^2",
         .sliders = {"radius"},
         .inputs =
             [](const Buffer&) {
                 return Variables{{"dx", examplePixel.x()}, {"dy", examplePixel.y()}};
             },
         .result =
             [](const Variables& v) { return yesOrNo(insideDisc(squaredOffset(v), v["radius"])); },
         .legend = Text("Buffer", "dx, dy: how far the pixel is from the centre")},
        {.id = "over",
         .title = Text("Buffer", "Over: one channel, like paint"),
         .name = "p′",
         .expression = "({c}·{alpha} + {p}·{pa}·(1 − {alpha})) / {A:3}",
         .sliders = {"alpha", "additive"},
         .inputs =
             [](const Buffer& world) {
                 return blendInputs({{}, world.settings.alpha}, world.settings.red,
                                    mixingGround.red, 1);
             },
         .result = [](const Variables& v) { return blendResult(v, v["alpha"], Blend::Over); },
         .legend = blendLegend},
        {.id = "additive",
         .title = Text("Buffer", "Additive: one channel, like light"),
         .name = "p′",
         .expression = "min(255, {p}·{pa} + {c}·{glowAlpha}) / {A:3}",
         .sliders = {"glowAlpha", "glowRadius"},
         .inputs =
             [](const Buffer& world) {
                 const Settings& settings = world.settings;
                 return blendInputs({{}, settings.glowAlpha, Blend::Additive}, glowColour.green,
                                    settings.green, settings.alpha);
             },
         .result =
             [](const Variables& v) { return blendResult(v, v["glowAlpha"], Blend::Additive); },
         .legend = blendLegend},
        {.id = "dither",
         .title = Text("Buffer", "Does the dither keep the pixel?"),
         .expression = "(1 − √({dx}^2 + {dy}^2) / {radius})·{alpha} > {bayer:3}",
         .sliders = {"radius", "alpha"},
         .inputs =
             [](const Buffer&) { return Variables{{"dx", 2}, {"dy", 1}, {"bayer", bayer(2, 2)}}; },
         .result =
             [](const Variables& v) {
                 return yesOrNo(ditherDensity(squaredOffset(v), v["radius"], v["alpha"]) >
                                v["bayer"]);
             }},
        {.id = "frame",
         .title = Text("Buffer", "Are the discs drawn in time?"),
         .expression = "{t_frame} ms < 1000 ms / 60",
         .sliders = {"count", "particleRadius"},
         .inputs = [](const Buffer&) { return Variables{{"t_frame", 0}}; },
         .result =
             [](const Variables& v) { return yesOrNo(v["t_frame"] < 1000.0 / ticksPerSecond); }},
        {.id = "flight",
         .title = Text("Buffer", "How far a particle flies"),
         .name = "s",
         .expression = "{speed}·{life}",
         .sliders = {"speed", "life", "particleAlpha"},
         .result =
             [](const Variables& v) {
                 return formatNumber(flightDistance(v["speed"], v["life"]));
             }},
    };
}

} // namespace pixelaula::buffer
