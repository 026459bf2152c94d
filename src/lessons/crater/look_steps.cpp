
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"
#include "raster/bayer.h"
#include "raster/steps.h"

#include <bit>

namespace pixelaula::crater::steps {
namespace {

Rgba reportedColour(double packed)
{
    return std::bit_cast<Rgba>(static_cast<std::uint32_t>(packed));
}

Marks areaMarks(const Variables& v)
{
    return {mark::box(rectOf(v), Ink::Yellow).dashed()};
}

/// The cell, and the other cell that decides what becomes of it.
Marks pairMarks(const Variables& v, QPoint other)
{
    return {mark::cell(other, Ink::Blue),
            mark::line(centreOf(other), centreOf(v.point("x", "y").toPoint()), Ink::Blue),
            mark::cell(v.point("x", "y"), Ink::Yellow)};
}

Step scorchTest(const char* id, double factor, Text outline, Text sentence)
{
    const auto derive = [factor](const Variables& v) {
        Variables numbers = darkening(v, factor);
        numbers.merge(
            {{"p", sootDensity(v["d"], v["w"])}, {"bayer", bayer(v.whole("x"), v.whole("y"))}});
        return numbers;
    };
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = {"x", "y", "d", "w", "before"},
            .derive = derive,
            .marks =
                [](const Variables& v) {
                    return Marks{
                        mark::circle(centreOf(v.point("x", "y").toPoint()), v["d"], Ink::Blue),
                        mark::cell(v.point("x", "y"), Ink::Yellow)};
                },
            .formula = factor == charredFactor ? "" : "scorch"};
}

Step shadowTest(const char* id, Text outline, Text sentence, const char* formula = "")
{
    const auto derive = [](const Variables& v) {
        Variables numbers = darkening(v, v["m"]);
        numbers.merge(
            {{"p", shadowShare(v.whole("q"))}, {"bayer", bayer(v.whole("x"), v.whole("y"))}});
        return numbers;
    };
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = {"x", "y", "q", "m", "before"},
            .derive = derive,
            .marks =
                [](const Variables& v) {
                    return pairMarks(v, lipOf(v.point("x", "y").toPoint(), v.whole("q")));
                },
            .formula = formula};
}

Step coverStep(const char* id, Text outline, Text sentence)
{
    const auto derive = [](const Variables& v) {
        return Variables{{"before", formatRgba(reportedColour(v["before"]))},
                         {"after", formatRgba(reportedColour(v["after"]))}};
    };
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = {"x", "y", "before", "after"},
            .derive = derive,
            .marks = cellMarks};
}

} // namespace

Variables darkening(const Variables& v, double factor)
{
    const Rgba before = reportedColour(v["before"]);
    return {{"before", formatRgba(before)},
            {"after", formatRgba(darkened(before, factor))},
            {"m", factor},
            {"c", before.red}};
}

QRect rectOf(const Variables& v)
{
    return {v.whole("x"), v.whole("y"), v.whole("W"), v.whole("H")};
}

Marks cellMarks(const Variables& v)
{
    // One cell is tiny on the whole page, so a ring leads the eye to it.
    return {mark::circle(centreOf(v.point("x", "y").toPoint()), 4).dashed(),
            mark::cell(v.point("x", "y"), Ink::Yellow)};
}

const Step scorch{.id = "scorch",
                  .outline = Text("Crater", "Scorch: measure each cell's distance to the new hole"),
                  .sentence =
                      Text("Crater", "Solid cells within {w} of what this shot carved may be "
                                     "burnt. The farther out, the fewer of them darken."),
                  .variables = {"x", "y", "W", "H", "w"},
                  .marks = areaMarks,
                  .formula = "scorch",
                  .items = {&beyond, &charred, &sooty, &clean}};

const Step beyond{.id = "beyond",
                  .level = Level::Cell,
                  .outline = Text("Crater", "If d > w, leave it"),
                  .sentence = Text("Crater", "Cell ({x}, {y}) is more than {w} from every cell "
                                             "that this shot carved, so it is not burnt."),
                  .variables = {"x", "y", "w"},
                  .marks = cellMarks};

const Step charred = scorchTest("charred", charredFactor, Text("Crater", "If d ≤ 1.5, char it"),
                                Text("Crater", "Cell ({x}, {y}) is on the rim, {d} from the hole, "
                                               "so it is charred: {before} × {m} gives {after}."));

const Step sooty =
    scorchTest("sooty", sootFactor, Text("Crater", "If the soot beats the threshold, darken it"),
               Text("Crater", "Cell ({x}, {y}) is {d} from the hole. Its soot {p:3} beats the "
                              "threshold {bayer:3}, so {before} × {m} gives {after}."));

const Step clean =
    scorchTest("clean", 1, Text("Crater", "Otherwise it stays clean"),
               Text("Crater", "Cell ({x}, {y}) is {d} from the hole. Its soot {p:3} does not beat "
                              "the threshold {bayer:3}, so it keeps its colour."));

const Step shadow{
    .id = "shadow",
    .outline = Text("Crater", "Shadow: from each empty cell, look towards the light"),
    .sentence = Text("Crater", "Each empty cell of these {W}×{H} looks up and to the left. A solid "
                               "cell there blocks the light, and the wall darkens × {m}."),
    .variables = {"x", "y", "W", "H", "m"},
    .marks = areaMarks,
    .formula = "shadow",
    .items = {&lit, &shaded, &halfLit}};

const Step shaded =
    shadowTest("shaded", Text("Crater", "If a lip is near enough, shade the wall"),
               Text("Crater", "Cell ({x}, {y}) has a lip {q} rows up. Its shade {p} beats the "
                              "threshold {bayer:3}, so the wall's {before} × {m} gives {after}."),
               "shadow");

const Step halfLit =
    shadowTest("halfLit", Text("Crater", "If the dither skips it, show the plain wall"),
               Text("Crater", "Cell ({x}, {y}) has a lip {q} rows up, but its shade {p} does not "
                              "beat the threshold {bayer:3}. The wall stays {before}."));

const Step lit =
    shadowTest("lit", Text("Crater", "If there is no lip, show the plain wall"),
               Text("Crater", "Nothing solid is 2 to 4 rows above cell ({x}, {y}) towards the "
                              "light, so it shows the plain wall: {before}."));

const Step show{.id = "show",
                .outline = Text("Crater", "Draw the page, then what passes over it"),
                .sentence =
                    Text("Crater", "The grid is copied to the canvas. What flies is drawn on top "
                                   "and changes no cell. Flying pixels: {i}. Falling pieces: {j}."),
                .variables = {"i", "j"},
                .items = {&underHeat, &fall, &underPiece, &underSpeck, &underBar}};

const Step fall{.id = "fall",
                .level = Level::Item,
                .outline = Text("Crater", "Work out where each piece has fallen to"),
                .sentence =
                    Text("Crater", "Element {n} came off {t} s ago. Its throw and a gravity of {g} "
                                   "have taken it from ({x_0}, {y_0}) to ({x}, {y})."),
                .variables = {"n", "x", "y", "x_0", "y_0", "v_x", "v_y", "g", "t"},
                .marks =
                    [](const Variables& v) {
                        QPolygonF path;
                        for (int i = 0; i <= 24; ++i) {
                            path << thrown(v.point("x_0", "y_0"), v.point("v_x", "v_y"), v["g"],
                                           v["t"] * i / 24);
                        }
                        return Marks{mark::curve(path, Ink::Green).dashed(),
                                     mark::dot(v.point("x", "y"), Ink::Green)};
                    },
                .formula = "fall"};

const Step underHeat = coverStep("underHeat", Text("Crater", "Embers and the flash glow"),
                                 Text("Crater", "An ember or the flash glows on pixel ({x}, {y}): "
                                                "for this frame, {before} shows as {after}."));

const Step underPiece = coverStep(
    "underPiece", Text("Crater", "Pieces cover the page"),
    Text("Crater",
         "A falling piece covers pixel ({x}, {y}): for this frame, {before} shows as {after}."));

const Step underSpeck =
    coverStep("underSpeck", Text("Crater", "Debris, sparks and dust fly past"),
              Text("Crater", "Debris, a spark or dust crosses pixel ({x}, {y}): for this frame, "
                             "{before} shows as {after}."));

const Step underBar = coverStep(
    "underBar", Text("Crater", "Bars show the hp that is left"),
    Text("Crater",
         "An hp bar covers pixel ({x}, {y}): for this frame, {before} shows as {after}."));

const Step newPage{.id = "newPage",
                   .outline = Text("Crater", "Automatic fire: a new page every 22 s"),
                   .sentence =
                       Text("Crater", "After 22 s of automatic fire the page is built again: every "
                                      "cell is solid, and all damage is back to 0."),
                   .wipes = true};

} // namespace pixelaula::crater::steps
