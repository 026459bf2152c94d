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
    .marks =
        [](const Variables& v) {
            return Marks{mark::circle(centreOf(v.point("centre")), v["r"] + 2).dashed()};
        },
    .items = {&raster::steps::stored, &raster::steps::mixed, &raster::steps::added}};

} // namespace pixelaula::buffer::steps
