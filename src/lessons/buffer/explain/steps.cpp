#include "lessons/buffer/explain/steps.h"

#include "raster/steps.h"

namespace pixelaula::buffer::steps {

const Step clear{
    .id = "clear",
    .outline = Text("Buffer", "Clear: store zero in every pixel"),
    .sentence =
        Text("Buffer",
             "All {w}×{h} pixels become 0, which is transparent. Nothing drawn before is left."),
    .formulas = {"pixels"},
    .wipes = true};

const Step erase{
    .id = "erase",
    .outline = Text("Buffer", "Erase: store zero inside a circle"),
    .sentence =
        Text("Buffer", "Every pixel within {r} of {centre} becomes 0, which is transparent.")};

const Step stroke{
    .id = "stroke",
    .outline = Text("Buffer", "Round the position to a whole pixel"),
    .sentence = Text("Buffer",
                     "The position {position} rounds to pixel {pixel}, whose index is {i=}.{but=}"),
    .derive =
        [](const Variables& v) {
            const Text outside = Text(
                "Buffer", "But that pixel lies outside the buffer, so nothing is written to it.");
            return Variables{{"but=", v["isDropped"] != 0 ? " " + outside.toString() : QString()}};
        },
    .marks = [](const Variables& v) { return Marks{mark::cell(v.point("pixel"), Ink::Yellow)}; },
    .formulas = {"index"},
    .items = {&raster::steps::stored, &raster::steps::mixed, &raster::steps::added}};

const Step smooth{
    .id = "smooth",
    .outline = Text("Buffer", "Draw the smooth version, to compare"),
    .sentence = Text("Buffer", "To compare, the same shape of radius {r} is drawn smoothly at "
                               "{centre}: its pixels are partly transparent."),
    .withOwnRule = {{{"disc"},
                     Text("Buffer", "To compare, a plain circle of radius {r} is drawn smoothly at "
                                    "{centre}: its pixels are partly transparent.")}},
    .marks =
        [](const Variables& v) {
            return Marks{mark::circle(centreOf(v.point("centre")), v["r"] + 2).dashed()};
        },
    .items = {&raster::steps::stored, &raster::steps::mixed, &raster::steps::added}};

const Step flame{
    .id = "flame",
    .outline = Text("Buffer", "Work out a flame's place, size and colour"),
    .sentence = Text(
        "Buffer",
        "This flame has lived {t} of its life. The formulas put it at x = {x} and y = {y} "
        "from the fire's base, with radius {r} and the colour R = {R}, G = {G}, B = {B}.{then=}"),
    .derive =
        [](const Variables& v) {
            const Text shift =
                Text("Buffer", "Then its red loses {b}, and its blue gains as much.");
            return Variables{{"then=", v["b"] > 0 ? " " + shift.fill(v) : QString()}};
        },
    .marks =
        [](const Variables& v) {
            const QPointF base = centreOf(v.point("base"));
            const QPointF place = base + v.point("x", "y");
            return Marks{mark::line(base, place, Ink::Blue).dashed(),
                         mark::circle(place, v["r"], Ink::Blue)};
        },
    .formulas = {"flamePath", "flameSize", "flameColour"}};

const Step picture{
    .id = "picture",
    .outline = Text("Buffer", "Paint with a formula: visit every pixel"),
    .sentence = Text(
        "Buffer", "The formula will colour all {w}×{h} pixels, row by row. The time is t = {t} s."),
    .atPixel =
        [](const Variables&, QPoint) {
            return Text("Buffer",
                        "Your rule is too much work for one frame, and never reaches this row.")
                .toString();
        },
    .items = {&coloured}};

const Step coloured{
    .id = "coloured",
    .level = Level::Cell,
    .outline = Text("Buffer", "Work out its red, green and blue, and store them"),
    .sentence = Text("Buffer", "With x = {x} and y = {y}, red is {R=}, green is {G=} and blue is "
                               "{B=}. The pixel becomes {after}."),
    .marks = [](const Variables& v) { return Marks{mark::cell(v.point("cell"), Ink::Yellow)}; },
    .formulas = {"picture"}};

} // namespace pixelaula::buffer::steps
