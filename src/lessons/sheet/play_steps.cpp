#include "lessons/sheet/play_steps.h"

#include "core/maths.h"

namespace pixelaula::sheet::steps {
namespace {

Marks chosenFrame(const Variables& v)
{
    return {mark::box({v.point("x", "y"), QSizeF(v["w"], v["h"])}, Ink::Yellow)};
}

Marks pixelAndSource(const Variables& v)
{
    const QPointF pixel = v.point("x", "y");
    const QPointF source = v.point("ox", "oy") + v.point("sx", "sy");
    return {mark::line(source, centreOf(pixel), Ink::Blue).dashed(),
            mark::circle(source, 2, Ink::Blue), mark::circle(centreOf(pixel), 2, Ink::Yellow)};
}

const QStringList pixelVariables{"x", "y", "sx", "sy", "A", "ox", "oy"};

} // namespace

const Step choose{.id = "choose",
                  .outline = Text("Sheet", "Move on, and choose the frame"),
                  .sentence =
                      Text("Sheet", "The clock is at {t:3} s, and the position is ({X}, {Y}). It "
                                    "keeps its decimals, so that slow movement is not lost."),
                  .variables = {"t", "X", "Y", "ox"},
                  .marks =
                      [](const Variables& v) {
                          return Marks{mark::circle({v["X"] + v["ox"], v["Y"]}, 2, Ink::Green)};
                      },
                  .formula = "position",
                  .items = {&byRate, &byDuration, &held}};

const Step byRate{.id = "byRate",
                  .level = Level::Item,
                  .outline = Text("Sheet", "Count the frames since the start"),
                  .sentence = Text("Sheet", "{t:3} s at {f} frames a second is {n}. Round down, "
                                            "divide by {F} and keep the remainder: frame {i}."),
                  .variables = {"i", "t", "f", "F", "x", "y", "w", "h"},
                  .derive = [](const Variables& v) { return Variables{{"n", v["t"] * v["f"]}}; },
                  .marks = chosenFrame,
                  .formula = "frame"};

const Step byDuration{
    .id = "byDuration",
    .level = Level::Item,
    .outline = Text("Sheet", "Or follow each frame's own duration"),
    .sentence = Text("Sheet", "The animation is {ms:0} ms into its loop of {D} ms. Adding up the "
                              "durations, that moment belongs to frame {i}."),
    .variables = {"i", "ms", "D", "x", "y", "w", "h"},
    .marks = chosenFrame};

const Step held{
    .id = "held",
    .level = Level::Item,
    .outline = Text("Sheet", "Or keep the frame that was picked"),
    .sentence =
        Text("Sheet",
             "Frame {i} was picked in the atlas, so the clock is ignored until the walk goes on."),
    .variables = {"i", "x", "y", "w", "h"},
    .marks = chosenFrame};

const Step pivot{
    .id = "pivot",
    .outline = Text("Sheet", "Subtract the pivot, and copy the frame"),
    .sentence = Text("Sheet", "The pivot ({p_x}, {p_y}) must land on the position ({X}, {Y}), so "
                              "the frame's top-left corner goes to ({dx}, {dy})."),
    .variables = {"X", "Y", "p_x", "p_y", "dx", "dy", "w", "h", "ox"},
    .marks =
        [](const Variables& v) {
            const QPointF corner(v["dx"] + v["ox"], v["dy"]);
            const QPointF feet = corner + v.point("p_x", "p_y");
            return Marks{mark::box({corner, QSizeF(v["w"], v["h"])}, Ink::Yellow).dashed(),
                         mark::arrow(feet, corner, Ink::Pink), mark::dot(feet, Ink::Green)};
        },
    .formula = "pivot",
    .items = {&copied, &mixed, &skipped}};

const Step copied{.id = "copied",
                  .level = Level::Cell,
                  .outline = Text("Sheet", "Opaque: copy the colour"),
                  .sentence =
                      Text("Sheet", "Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}). Alpha there "
                                    "is 255, so that colour replaces the background."),
                  .variables = pixelVariables,
                  .marks = pixelAndSource};

const Step mixed{
    .id = "mixed",
    .level = Level::Cell,
    .outline = Text("Sheet", "Partly transparent: mix"),
    .sentence =
        Text("Sheet", "Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}) and gets alpha {A}: it is "
                      "mixed with the background. This is where a halo can appear."),
    .variables = pixelVariables,
    .marks = pixelAndSource};

const Step skipped{.id = "skipped",
                   .level = Level::Cell,
                   .outline = Text("Sheet", "Transparent: leave the background"),
                   .sentence = Text("Sheet", "Pixel ({x}, {y}) reads the atlas at ({sx}, {sy}). "
                                             "Alpha there is 0, so the background stays."),
                   .variables = pixelVariables,
                   .marks = pixelAndSource};

} // namespace pixelaula::sheet::steps
