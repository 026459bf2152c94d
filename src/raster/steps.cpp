#include "raster/steps.h"

#include "core/maths.h"
#include "core/numbers.h"
#include "raster/bayer.h"
#include "raster/disc.h"

#include <bit>

namespace pixelaula {

QString formatRgba(Rgba colour)
{
    return QString("(%1, %2, %3, %4)")
        .replace(", ", listSeparator())
        .arg(colour.red)
        .arg(colour.green)
        .arg(colour.blue)
        .arg(colour.alpha);
}

namespace raster::steps {
namespace {

Marks discMarks(const Variables& v)
{
    const QPointF centre = centreOf(v.point("cx", "cy"));
    const double half = std::ceil(v["r"]) + 0.5;
    return {mark::box({centre - QPointF(half, half), QSizeF(2 * half, 2 * half)}).dashed(),
            mark::circle(centre, v["r"], Ink::Orange), mark::dot(centre)};
}

Marks testMarks(const Variables& v)
{
    const QPointF pixel = v.point("x", "y");
    const QPointF centre = centreOf(pixel - v.point("dx", "dy"));
    return {mark::circle(centre, v["r"], Ink::Orange).dashed(),
            mark::line(centre, centreOf(pixel), Ink::Blue), mark::cell(pixel, Ink::Yellow)};
}

Variables testNumbers(const Variables& v)
{
    return {{"sum", v["dx"] * v["dx"] + v["dy"] * v["dy"]}, {"r²", v["r"] * v["r"]}};
}

Variables ditherNumbers(const Variables& v)
{
    const double squared = testNumbers(v)["sum"];
    return {{"d", std::sqrt(squared) / v["r"]},
            {"density", ditherDensity(squared, v["r"], v["a"])},
            {"bayer", bayer(v.whole("x"), v.whole("y"))}};
}

/// The sentence works through the red channel; green and blue follow the same rule.
Variables blendNumbers(const Variables& v)
{
    const auto colour = [&](const char* name) {
        return std::bit_cast<Rgba>(static_cast<std::uint32_t>(v[name]));
    };
    return {{"source", formatRgba(colour("source"))},
            {"ground", formatRgba(colour("ground"))},
            {"result", formatRgba(colour("result"))},
            {"c", colour("source").red},
            {"p", colour("ground").red},
            {"pa", colour("ground").alpha / 255.0},
            {"red", colour("result").red}};
}

Step discTest(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = {"x", "y", "dx", "dy", "r"},
            .derive = testNumbers,
            .marks = testMarks,
            .formula = "disc"};
}

Step ditherTest(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = {"x", "y", "dx", "dy", "r", "a"},
            .derive = ditherNumbers,
            .marks = testMarks,
            .formula = "dither"};
}

Step blendStep(const char* id, Blend blend, Text outline, Text sentence)
{
    const auto derive = [blend](const Variables& v) {
        Variables numbers = blendNumbers(v);
        numbers.merge({{"A", exactBlend({{}, v["a"], blend}, {0, 0, 0, numbers["pa"]}).alpha}});
        return numbers;
    };
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = {"x", "y", "a", "source", "ground", "result"},
            .derive = derive,
            .marks =
                [](const Variables& v) { return Marks{mark::cell(v.point("x", "y"), Ink::Green)}; },
            .formula = blend == Blend::Over ? "over" : "additive"};
}

} // namespace

const Step disc{.id = "disc",
                .outline = Text("Raster", "Draw a disc: test each pixel of its square"),
                .sentence =
                    Text("Raster", "A disc of radius {r} and alpha {a} starts at ({cx}, {cy}). "
                                   "Each pixel of the square around it will be tested."),
                .variables = {"cx", "cy", "r", "a"},
                .marks = discMarks,
                .formula = "disc",
                .items = {&outside, &inside, &stored, &mixed, &added}};

const Step inside = discTest("inside", Text("Raster", "If dx² + dy² ≤ r², it is inside"),
                             Text("Raster", "Pixel ({x}, {y}) is inside the disc: ({dx})² + "
                                            "({dy})² = {sum} is not more than r² = {r²}."));

const Step outside = discTest(
    "outside", Text("Raster", "If dx² + dy² > r², leave it"),
    Text(
        "Raster",
        "Pixel ({x}, {y}) is outside the disc: ({dx})² + ({dy})² = {sum} is more than r² = {r²}."));

const Step ditherDisc{
    .id = "ditherDisc",
    .outline = Text("Raster", "Draw a dither disc: test each pixel of its square"),
    .sentence = Text("Raster", "A dither disc of radius {r} and alpha {a} starts at ({cx}, {cy}). "
                               "The farther out, the fewer pixels it keeps."),
    .variables = {"cx", "cy", "r", "a"},
    .marks = discMarks,
    .formula = "dither",
    .items = {&dropped, &kept, &stored, &added}};

const Step kept = ditherTest("kept", Text("Raster", "If the density beats the threshold, keep it"),
                             Text("Raster", "Pixel ({x}, {y}) is kept: its density (1 − {d:3})·{a} "
                                            "= {density:3} beats the Bayer threshold {bayer:3}."));

const Step dropped =
    ditherTest("dropped", Text("Raster", "If the density is too low, leave it"),
               Text("Raster", "Pixel ({x}, {y}) is left alone: its density (1 − {d:3})·{a} = "
                              "{density:3} does not beat the Bayer threshold {bayer:3}."));

const Step stored =
    blendStep("stored", Blend::Over, Text("Raster", "Opaque: store the colour"),
              Text("Raster", "The colour is opaque, so pixel ({x}, {y}) simply becomes {result}."));

const Step mixed =
    blendStep("mixed", Blend::Over, Text("Raster", "Over: mix with what is there"),
              Text("Raster", "Over: pixel ({x}, {y}) goes from {ground} to {result}. Its red is "
                             "({c}·{a:3} + {p}·{pa:3}·(1 − {a:3})) / {A:3} ≈ {red}."));

const Step added =
    blendStep("added", Blend::Additive, Text("Raster", "Additive: add the light"),
              Text("Raster", "Additive: pixel ({x}, {y}) goes from {ground} to {result}. Its red "
                             "is min(255; {p}·{pa:3} + {c}·{a:3}) / {A:3} ≈ {red}."));

const Step& forBrush(const Brush& brush)
{
    if (brush.isOpaque()) {
        return stored;
    }
    return brush.blend == Blend::Over ? mixed : added;
}

} // namespace raster::steps
} // namespace pixelaula
