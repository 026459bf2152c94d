#include "core/numbers.h"
#include "lessons/sheet/css.h"
#include "lessons/sheet/description.h"
#include "lessons/sheet/experiments.h"
#include "lessons/sheet/sampler.h"
#include "lessons/sheet/walk.h"

namespace pixelaula::sheet {
namespace {

/// An imported animation brings its own count and size, whatever the sliders say.
Variables sheetInputs(const Sheet& world)
{
    return {{"frames", world.plan().count()},
            {"frameSize", world.plan().trueLayout.frames[0].width()},
            {"i", world.frame},
            {"t", world.seconds()}};
}

QString widthResult(const Variables& v, int extrude)
{
    return formatNumber(
        atlas::rowWidth(v.whole("frames"), v.whole("frameSize"), {v.whole("padding"), extrude}));
}

Variables kneeInputs(const Sheet& world)
{
    Trace silent;
    const Limb leg = poseOf(world.settings, world.frame, silent).legs[0];
    return {{"a", distanceBetween(leg.root, leg.joint)}, {"d", distanceBetween(leg.root, leg.tip)}};
}

/// The red channel halfway between the outline and the transparent pixel beside it.
Variables haloInputs(const Sheet& world)
{
    const Settings& settings = world.settings;
    const int hidden = settings.bleed ? outlineColour.red : (settings.matte ? matteColour.red : 0);
    return {{"c_1", outlineColour.red}, {"c_0", hidden}, {"m", settings.premultiplied ? 0 : 1}};
}

int haloResult(const Variables& v)
{
    PixelBuffer pair(QSize(2, 1));
    pair.set({0, 0}, rgba(v["c_1"], 0, 0));
    pair.set({1, 0}, rgba(v["c_0"], 0, 0, 0));
    return sampleLinear(pair, {1, 0.5}, v["m"] == 0).red;
}

} // namespace

std::vector<Formula> formulas()
{
    return {
        {.id = "width",
         .title = Text("Sheet", "The width of one row of frames"),
         .name = "W",
         .expression = "{frames}·{frameSize} + ({frames} + 1)·{padding}",
         .sliders = {"frames", "frameSize", "padding"},
         .inputs = sheetInputs,
         .result = [](const Variables& v) { return widthResult(v, 0); }},
        {.id = "source",
         .title = Text("Sheet", "Where frame i starts in that row"),
         .name = "x",
         .expression = "{padding} + {i}·({frameSize} + {padding})",
         .sliders = {"frameSize", "padding"},
         .inputs = sheetInputs,
         .result =
             [](const Variables& v) {
                 return formatNumber(
                     atlas::frameLeft(v.whole("i"), v.whole("frameSize"), {v.whole("padding")}));
             }},
        {.id = "frame",
         .title = Text("Sheet", "Which frame shows now"),
         .name = "i",
         .expression = "floor({t:3}·{fps}) mod {frames}",
         .sliders = {"fps", "frames"},
         .inputs = sheetInputs,
         .result =
             [](const Variables& v) {
                 return formatNumber(frameAt(v["t"], v.whole("fps"), v.whole("frames")));
             }},
        {.id = "pivot",
         .title = Text("Sheet", "Where the frame's left edge goes"),
         .name = "dx",
         .expression = "round({X}) − {p_x}",
         .sliders = {"pivotX", "pivotY", "wander"},
         .inputs =
             [](const Sheet& world) {
                 return Variables{{"X", world.x}, {"p_x", world.blit().offset().x()}};
             },
         .result =
             [](const Variables& v) {
                 return formatNumber(cornerFor({v["X"], 0}, {v.whole("p_x"), 0}).x());
             }},
        {.id = "position",
         .title = Text("Sheet", "The position one tick later"),
         .name = "X′",
         .expression = "{X} + {k}·{speed} / 60",
         .sliders = {"speed", "subpixel"},
         .inputs =
             [](const Sheet& world) { return Variables{{"X", world.x}, {"k", world.heading()}}; },
         .result =
             [](const Variables& v) {
                 return formatNumber(nextPosition(v["X"], v["k"] * v["speed"]));
             }},
        {.id = "knee",
         .title = Text("Sheet", "The law of cosines bends a limb"),
         .name = "α",
         .expression = "acos(({a:1}^2 + {d:1}^2 − {a:1}^2) / (2·{a:1}·{d:1}))",
         .sliders = {"stride", "lift"},
         .inputs = kneeInputs,
         .result =
             [](const Variables& v) {
                 return formatNumber(rootAngle(v["a"], v["a"], v["d"])) + " rad";
             }},
        {.id = "coverage",
         .title = Text("Sheet", "Is the cell solid?"),
         .expression = "{c:3} ≥ {threshold}",
         .sliders = {"threshold", "light", "outline"},
         .inputs = [](const Sheet&) { return Variables{{"c", 10.0 / 16}}; },
         .result = [](const Variables& v) { return yesOrNo(isCovered(v["c"], v["threshold"])); }},
        {.id = "scale",
         .title = Text("Sheet", "Are all pixels the same size?"),
         .expression = "{scale} = round({scale})",
         .sliders = {"scale"},
         .result =
             [](const Variables& v) { return yesOrNo(v["scale"] == roundHalfUp(v["scale"])); }},
        {.id = "extrusion",
         .title = Text("Sheet", "The width with extrusion"),
         .name = "W",
         .expression = "{frames}·({frameSize} + 2·{extrude}) + ({frames} + 1)·{padding}",
         .sliders = {"padding", "extrude", "cards"},
         .inputs = sheetInputs,
         .result = [](const Variables& v) { return widthResult(v, v.whole("extrude")); }},
        {.id = "halo",
         .title = Text("Sheet", "Red, halfway from outline to transparent"),
         .name = "R",
         .expression = "({c_1} + {m}·{c_0}) / (1 + {m})",
         .sliders = {"matte", "bleed", "premultiplied"},
         .inputs = haloInputs,
         .result = [](const Variables& v) { return formatNumber(haloResult(v)); }},
        {.id = "colours",
         .title = Text("Sheet", "Do the colours fit the budget?"),
         .expression = "{n} ≤ {budget}",
         .sliders = {"budget", "reduce", "softness"},
         .inputs =
             [](const Sheet& world) { return Variables{{"n", world.baked(world.frame)->colours}}; },
         .result = [](const Variables& v) { return yesOrNo(v["n"] <= v["budget"]); }},
        {.id = "format", .title = Text("Sheet", "PNG or JPEG"), .sliders = {"jpeg", "quality"}},
        {.id = "css",
         .title = Text("Sheet", "Where the CSS animation must end"),
         .name = "x",
         .expression = "−{padding} − {frames}·({frameSize} + {padding})",
         .sliders = {"css", "frames", "padding"},
         .inputs = sheetInputs,
         .result =
             [](const Variables& v) {
                 return formatNumber(
                     cssEnd(v.whole("frames"), v.whole("frameSize"), {v.whole("padding")}));
             }},
    };
}

Variables facts(const Sheet& world)
{
    constexpr QPointF examplePosition(70.6, usualGround);
    const Settings& settings = world.settings;
    const atlas::Layout& layout = world.plan().trueLayout;
    const int count = world.plan().count();
    const QPoint pivot = world.plan().pivotOf(0) + QPoint(settings.pivotX, settings.pivotY);
    const QPoint corner = cornerFor(examplePosition, pivot);
    return {{"atlasWidth", layout.size.width()},
            {"atlasHeight", layout.size.height()},

            {"frameAt", frameAt(1.45, settings.fps, count)},
            {"pivotX", pivot.x()},
            {"pivotY", pivot.y()},
            {"cornerX", corner.x()},
            {"cornerY", corner.y()},
            {"perTick", nextPosition(0, settings.speed)},
            {"margin", settings.spacing().margin()},
            {"gap", settings.spacing().gap()},
            {"colours", world.baked(0)->colours},
            {"cssEnd", cssEnd(count, layout.frames[0].width(), settings.spacing())}};
}

} // namespace pixelaula::sheet
