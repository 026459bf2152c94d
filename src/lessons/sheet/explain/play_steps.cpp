// The steps of every tick: moving on, and drawing.
#include "lessons/sheet/drawing/drawing.h"
#include "lessons/sheet/explain/steps.h"

namespace pixelaula::sheet::steps {

namespace {

auto boxRound(const char* name)
{
    return [name](const Variables& v) { return Marks{mark::box(v.rect(name), Ink::Yellow)}; };
}

/// Why the bake gave a cell of the walker that colour. Empty for any other colour.
QString reasonFor(Rgba colour, const Variables& v)
{
    const auto is = [&](Rgba Material::* tone) {
        return std::ranges::count(material::all, colour, tone) > 0;
    };
    if (v["isAsBaked"] == 0) {
        return {};
    }
    if (colour == outlineColour) {
        return Text("Sheet", "It is outline: an empty cell beside a solid one.").toString();
    }
    if (is(&Material::base)) {
        return Text("Sheet", "It is a solid cell, in its material's own colour.").toString();
    }
    if (is(&Material::highlight)) {
        return Text("Sheet", "It is a highlight: a solid cell with nothing above it.").toString();
    }
    return is(&Material::shade)
               ? Text("Sheet", "It is shade: a solid cell with nothing below it.").toString()
               : QString();
}

/// What the chequers have to do with the colour that a pixel of the atlas has on the canvas.
QString overChequers(const Variables& v)
{
    if (std::ranges::count(chequerColours, colourOf(v, "pixelColour")) > 0) {
        return Text("Sheet", "It is transparent, so the chequers show.").toString();
    }
    return (v["reveals"] != 0 ? Text("Sheet", "On every other chequer, even a transparent pixel "
                                              "shows the colour that it hides.")
                              : Text("Sheet", "Its colour is laid over the chequers."))
        .toString();
}

QString inFrame(const Variables& v, QPoint pixel)
{
    const QPointF inAtlas = pixel - v.point("origin");
    const QString reason = reasonFor(colourOf(v, "pixelColour"), v);
    return Text("Sheet", "This is pixel {inAtlas} of the atlas, and {cell} of frame {i}.")
               .fill({{"inAtlas", inAtlas},
                      {"cell", inAtlas - v.rect("place").topLeft()},
                      {"i", v["i"]}}) +
           " " + (reason.isEmpty() ? overChequers(v) : reason);
}

QString inPadding(const Variables& v, QPoint pixel)
{
    const Text words = v["E"] > 0
                           ? Text("Sheet", "This is pixel {inAtlas} of the atlas, outside the "
                                           "frames: padding, or an edge that extrusion repeats.")
                           : Text("Sheet", "This is pixel {inAtlas} of the atlas, in the padding.");
    return words.fill({{"inAtlas", pixel - v.point("origin")}}) + " " + overChequers(v);
}

QString inLoupe(const Variables& v, QPoint pixel)
{
    const QRect place = v.rect("place").toRect();
    const QPoint source =
        cellAt(v.rect("detail").topLeft() + QPointF(pixel - place.topLeft()) / v["zoom"]);
    return place.contains(pixel)
               ? Text("Sheet",
                      "The loupe covers it with pixel {source} of the canvas, {zoom} times larger.")
                     .fill({{"source", source}, {"zoom", v["zoom"]}})
               : Text("Sheet", "The rim of the loupe covers it.").toString();
}

Variables readingOf(const Variables& v)
{
    Variables all = v;
    all.merge({{"cell", cellAt(v.point("from"))}});
    if (v["linear"] != 0) {
        return {{"reading=", Text("Sheet", "For frame {i}, pixel {pixel} mixes the four pixels "
                                           "round {from} of the atlas, and gets {colour}.")
                                 .fill(all)}};
    }
    const QString reading =
        Text("Sheet",
             "For frame {i}, pixel {pixel} reads pixel {cell} of the atlas, which is {colour}.")
            .fill(all);
    return {{"reading=", (reading + " " + reasonFor(colourOf(v, "colour"), v)).trimmed()}};
}

/// How the `if` about one pixel's alpha came out.
Step pixelVerdict(const char* id, Text outline, Text sentence)
{
    const auto marks = [](const Variables& v) {
        const QPointF pixel = centreOf(v.point("pixel"));
        const QPointF source = v.point("origin") + v.point("from");
        return Marks{mark::line(source, pixel, Ink::Blue).dashed(),
                     mark::circle(source, 2, Ink::Blue), mark::circle(pixel, 2, Ink::Yellow)};
    };
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .derive = readingOf,
            .marks = marks,
            .isVerdict = true};
}

} // namespace

const Step choose{
    .id = "choose",
    .outline = Text("Sheet", "Move on, and choose the frame"),
    .sentence = Text("Sheet", "The walker moves on to {X′=}, and its feet are at Y = {Y}. The "
                              "position keeps its decimals, so that slow movement is not lost."),
    .marks =
        [](const Variables& v) { return Marks{mark::circle(v.point("onCanvas"), 2, Ink::Green)}; },
    .formulas = {"position", "jump"},
    .items = {&byRate, &byDuration, &held}};

const Step byRate{
    .id = "byRate",
    .level = Level::Item,
    .outline = Text("Sheet", "Work out the frame by its formula"),
    .sentence = Text("Sheet", "Multiply the time by the frame rate, round down, and "
                              "keep the remainder: {i=}. So frame {i} shows."),
    .withOwnRule = {{{"frame"},
                     Text("Sheet", "Your rule gives {i=}. Its result is always rounded down, and "
                                   "wrapped round to fit the {F} frames. So frame {i} shows.")}},
    .marks = boxRound("place"),
    .formulas = {"frame"}};

const Step byDuration{
    .id = "byDuration",
    .level = Level::Item,
    .outline = Text("Sheet", "Or follow each frame's own duration"),
    .sentence = Text("Sheet", "The animation is {ms:0} ms into its loop of {loop} ms. Adding up "
                              "the durations, that moment belongs to frame {i}."),
    .marks = boxRound("place")};

const Step held{
    .id = "held",
    .level = Level::Item,
    .outline = Text("Sheet", "Or keep the frame that was picked"),
    .sentence =
        Text("Sheet",
             "Frame {i} was picked in the atlas, so the clock is ignored until the walk goes on."),
    .marks = boxRound("place")};

const Step show{
    .id = "show",
    .outline = Text("Sheet", "Draw the scenery, and the atlas below it"),
    .sentence =
        Text("Sheet", "Each picture starts afresh: every pixel is filled with {deskColour}."),
    .items = {&scenery, &shownFrame, &shownPadding, &numbers, &palette},
    .wipes = true};

const Step scenery{.id = "scenery",
                   .level = Level::Item,
                   .outline = Text("Sheet", "The scenery"),
                   .sentence =
                       Text("Sheet", "The scenery is drawn on the {view} pixels of the view. It "
                                     "comes before the walker, so it lies behind."),
                   .marks = boxRound("view")};

const Step shownFrame{
    .id = "shownFrame",
    .level = Level::Item,
    .outline = Text("Sheet", "Each frame of the atlas"),
    .sentence = Text("Sheet", "Frame {i} is shown as it lies in the atlas. Chequers show through "
                              "where it is transparent."),
    .marks =
        [](const Variables& v) {
            return Marks{mark::box(v.rect("place").translated(v.point("origin")), Ink::Yellow)};
        },
    .atPixel = inFrame};

const Step shownPadding{
    .id = "shownPadding",
    .level = Level::Item,
    .outline = Text("Sheet", "The padding round them"),
    .sentence = Text(
        "Sheet", "The rest of the atlas is shown too: all that lies between and round the frames."),
    .marks = boxRound("atlas"),
    .atPixel = inPadding};

const Step numbers{
    .id = "numbers",
    .level = Level::Item,
    .outline = Text("Sheet", "The frames' numbers"),
    .sentence =
        Text("Sheet",
             "Each frame has its number below it. A yellow bar marks the one in use, frame {i}.")};

const Step palette{
    .id = "palette",
    .level = Level::Item,
    .outline = Text("Sheet", "The palette"),
    .sentence = Text("Sheet", "The palette has a slot for each of the {B} colours of the budget. "
                              "Beside it stands the number that the atlas has: {N}."),
    .formulas = {"colours"}};

const Step pivot{.id = "pivot",
                 .outline = Text("Sheet", "Subtract the pivot, and copy the frame"),
                 .sentence = Text("Sheet", "The pivot must land on the position, so the frame's "
                                           "top-left corner goes to dx = {dx=} and dy = {dy=}."),
                 .marks =
                     [](const Variables& v) {
                         const QRectF target = v.rect("target");
                         const QPointF feet = target.topLeft() + v.point("p_x", "p_y");
                         return Marks{mark::box(target, Ink::Yellow).dashed(),
                                      mark::arrow(feet, target.topLeft(), Ink::Pink),
                                      mark::dot(feet, Ink::Green)};
                     },
                 .formulas = {"pivot"},
                 .items = {&copied, &mixed, &skipped, &loupe}};

const Step copied =
    pixelVerdict("copied", Text("Sheet", "Opaque: copy the colour"),
                 Text("Sheet", "{reading=} Being opaque, it replaces the background."));

const Step mixed = pixelVerdict(
    "mixed", Text("Sheet", "Partly transparent: mix"),
    Text("Sheet", "{reading=} Being partly transparent, it is mixed with the background {before}, "
                  "which gives {after}. This is where a halo can appear."));

const Step skipped =
    pixelVerdict("skipped", Text("Sheet", "Transparent: leave the background"),
                 Text("Sheet", "{reading=} Its alpha is 0, so the background stays."));

const Step loupe{.id = "loupe",
                 .level = Level::Item,
                 .outline = Text("Sheet", "Last, the loupe"),
                 .sentence =
                     Text("Sheet", "The loupe shows these {detail} pixels {zoom} times larger."),
                 .marks = boxRound("detail"),
                 .atPixel = inLoupe};

} // namespace pixelaula::sheet::steps
