// The steps that put the atlas together.
#include "core/numbers.h"
#include "lessons/sheet/explain/explain.h"
#include "lessons/sheet/explain/steps.h"

namespace pixelaula::sheet::steps {

namespace {

Marks wholeAtlas(const Variables& v)
{
    return {mark::box(v.rect("atlas"), Ink::Yellow).dashed()};
}

Variables ofRow(const Variables& v)
{
    return rowInputs(v.whole("F"), v.whole("perRow"), v.rect("place").width());
}

Variables ofEdge(const Variables& v)
{
    return haloInputs({v.point("edge").toPoint(), colourOf(v, "inside"), colourOf(v, "outside")});
}

Marks edgeMarks(const Variables& v)
{
    return haloMarks(v.rect("atlas").topLeft(), v.point("edge"));
}

} // namespace

const Step bake{.id = "bake",
                .outline = Text("Sheet", "Start an empty atlas"),
                .sentence = Text("Sheet",
                                 "The atlas is baked once for these settings. It starts as {atlas} "
                                 "transparent pixels, with room for every frame ({F} in all)."),
                .derive = ofRow,
                .marks = wholeAtlas,
                .formulas = {"width"},
                .wipes = true};

const Step place{.id = "place",
                 .outline = Text("Sheet", "Place the frame in the atlas"),
                 .sentence =
                     Text("Sheet", "Frame {i} is copied, unscaled, to the {place} rectangle at "
                                   "{corner}. The padding keeps it apart from its neighbours."),
                 .derive = ofRow,
                 .marks =
                     [](const Variables& v) {
                         const QPointF origin = v.point("origin");
                         return frameStartMarks(origin.x(), v.rect("place").translated(origin),
                                                "x = " + formatNumber(v.point("corner").x()));
                     },
                 .formulas = {"source", "width"},
                 .items = {&rowEnd}};

const Step rowEnd{
    .id = "rowEnd",
    .level = Level::Item,
    .outline = Text("Sheet", "After the last: where CSS would stop"),
    .sentence = Text("Sheet", "CSS can play this row by sliding it to the left, a frame at a time. "
                              "With the chosen rule, it ends at {x_e=}."),
    .marks =
        [](const Variables& v) {
            const QPointF start = v.point("origin") - QPointF(0, 4);
            return Marks{mark::arrow(start - QPointF(v["x_e"], 0), start, Ink::Yellow)};
        },
    .formulas = {"css"}};

const Step finish{.id = "finish",
                  .outline = Text("Sheet", "Get the atlas ready to save"),
                  .sentence =
                      Text("Sheet", "The frames are in place. What is done to these {atlas} pixels "
                                    "now decides how clean they look in a game."),
                  .marks = wholeAtlas,
                  .items = {&reduced, &matted, &bled, &compressed, &counted}};

const Step reduced{
    .id = "reduced",
    .level = Level::Item,
    .outline = Text("Sheet", "Keep to the colour budget"),
    .sentence = Text(
        "Sheet", "The {B} most needed colours are kept, and each pixel takes the nearest of them."),
    .marks = wholeAtlas};

const Step matted{.id = "matted",
                  .level = Level::Item,
                  .outline = Text("Sheet", "Cut it out of a white background"),
                  .sentence = Text("Sheet", "Transparent pixels now hold white, with alpha 0. That "
                                            "white is unseen until a filter mixes it in."),
                  .derive = ofEdge,
                  .marks = edgeMarks,
                  .formulas = {"halo"}};

const Step bled{.id = "bled",
                .level = Level::Item,
                .outline = Text("Sheet", "Bleed the colours outwards"),
                .sentence =
                    Text("Sheet", "Each transparent pixel takes the colour of the nearest solid "
                                  "one and keeps alpha 0, so a filter finds no strange colour."),
                .derive = ofEdge,
                .marks = edgeMarks,
                .formulas = {"halo"}};

const Step compressed{
    .id = "compressed",
    .level = Level::Item,
    .outline = Text("Sheet", "Save it as a JPEG and read it back"),
    .sentence = Text("Sheet", "At quality {quality} the JPEG takes {jpegBytes} bytes. The "
                              "transparency is gone, and each 8×8 block is only roughly right."),
    .marks = wholeAtlas};

const Step counted{
    .id = "counted",
    .level = Level::Item,
    .outline = Text("Sheet", "Count the colours"),
    .sentence = Text("Sheet", "The number of different colours is {N}, against a budget of {B}."),
    .marks = wholeAtlas,
    .formulas = {"colours"}};

} // namespace pixelaula::sheet::steps
