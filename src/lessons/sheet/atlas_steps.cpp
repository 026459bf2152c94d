// The steps that put the atlas together.
#include "lessons/sheet/bake_steps.h"

namespace pixelaula::sheet::steps {
namespace {

Marks wholeAtlas(const Variables& v)
{
    return {mark::box({v.point("ox", "oy"), QSizeF(v["w"], v["h"])}, Ink::Yellow).dashed()};
}

} // namespace

const Step bake{.id = "bake",
                .outline = Text("Sheet", "Start an empty atlas"),
                .sentence = Text("Sheet",
                                 "The atlas is baked once for these settings. It starts as {w}×{h} "
                                 "transparent pixels, with room for every frame ({F} in all)."),
                .variables = {"F", "w", "h", "ox", "oy"},
                .marks = wholeAtlas,
                .formula = "width"};

const Step place{
    .id = "place",
    .outline = Text("Sheet", "Place the frame in the atlas"),
    .sentence = Text("Sheet", "Frame {i} is copied, unscaled, to the {w}×{h} rectangle at ({x}, "
                              "{y}). The padding keeps it apart from its neighbours."),
    .variables = {"i", "x", "y", "w", "h", "ox", "oy"},
    .marks =
        [](const Variables& v) {
            const QRectF rect(v.point("ox", "oy") + v.point("x", "y"), QSizeF(v["w"], v["h"]));
            return Marks{
                mark::box(rect, Ink::Yellow),
                mark::arrow({v["ox"], rect.top() - 5}, {rect.left(), rect.top() - 5}, Ink::Yellow)};
        },
    .formula = "source"};

const Step finish{.id = "finish",
                  .outline = Text("Sheet", "Get the atlas ready to save"),
                  .sentence =
                      Text("Sheet", "The frames are in place. What is done to these {w}×{h} pixels "
                                    "now decides how clean they look in a game."),
                  .variables = {"w", "h", "ox", "oy"},
                  .marks = wholeAtlas,
                  .items = {&reduced, &matted, &bled, &compressed, &counted}};

const Step reduced{
    .id = "reduced",
    .level = Level::Item,
    .outline = Text("Sheet", "Keep to the colour budget"),
    .sentence = Text(
        "Sheet", "The {B} most needed colours are kept, and each pixel takes the nearest of them."),
    .variables = {"k", "B", "w", "h", "ox", "oy"},
    .marks = wholeAtlas};

const Step matted{.id = "matted",
                  .level = Level::Item,
                  .outline = Text("Sheet", "Cut it out of a white background"),
                  .sentence =
                      Text("Sheet", "Transparent pixels now hold (255, 255, 255) with alpha 0. "
                                    "That white is unseen until a filter mixes it in."),
                  .variables = {"k", "w", "h", "ox", "oy"},
                  .marks = wholeAtlas,
                  .formula = "halo"};

const Step bled{.id = "bled",
                .level = Level::Item,
                .outline = Text("Sheet", "Bleed the colours outwards"),
                .sentence =
                    Text("Sheet", "Each transparent pixel takes the colour of the nearest solid "
                                  "one and keeps alpha 0, so a filter finds no strange colour."),
                .variables = {"k", "w", "h", "ox", "oy"},
                .marks = wholeAtlas,
                .formula = "halo"};

const Step compressed{.id = "compressed",
                      .level = Level::Item,
                      .outline = Text("Sheet", "Save it as a JPEG and read it back"),
                      .sentence =
                          Text("Sheet", "At quality {q} the JPEG takes {n} bytes. The transparency "
                                        "is gone, and each 8×8 block is only roughly right."),
                      .variables = {"k", "q", "n", "w", "h", "ox", "oy"},
                      .marks = wholeAtlas};

const Step counted{
    .id = "counted",
    .level = Level::Item,
    .outline = Text("Sheet", "Count the colours"),
    .sentence = Text("Sheet", "The number of different colours is {n}, against a budget of {B}."),
    .variables = {"k", "n", "B", "w", "h", "ox", "oy"},
    .marks = wholeAtlas,
    .formula = "colours"};

} // namespace pixelaula::sheet::steps
