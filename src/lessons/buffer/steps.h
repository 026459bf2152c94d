// How the lesson's own operations explain themselves. The discs and blends are in raster/steps.h.
#pragma once

#include "core/maths.h"
#include "core/step.h"
#include "raster/steps.h"

namespace pixelaula::buffer::steps {

inline const Step clear{
    .id = "clear",
    .outline = Text("Buffer", "Clear: store zero in every pixel"),
    .sentence =
        Text("Buffer",
             "All {w}×{h} pixels become 0, which is transparent. Nothing drawn before is left."),
    .variables = {"w", "h"},
    .wipes = true};

inline const Step stroke{
    .id = "stroke",
    .outline = Text("Buffer", "Round the position to a whole pixel"),
    .sentence = Text("Buffer", "The position ({px}, {py}) rounds to pixel ({x}, {y}), whose index "
                               "is {y}·{w} + {x} = {i}."),
    .variables = {"px", "py", "x", "y", "w"},
    .derive =
        [](const Variables& v) {
            return Variables{{"i", pixelIndex(v.whole("x"), v.whole("y"), v.whole("w"))}};
        },
    .marks = [](const Variables& v) { return Marks{mark::cell(v.point("x", "y"), Ink::Yellow)}; },
    .formula = "index",
    .items = {&raster::steps::stored, &raster::steps::mixed, &raster::steps::added}};

inline const Step smooth{
    .id = "smooth",
    .outline = Text("Buffer", "Draw the smooth version, to compare"),
    .sentence = Text("Buffer", "To compare, the same shape of radius {r} is drawn smoothly at "
                               "({cx}, {cy}): its pixels are partly transparent."),
    .variables = {"cx", "cy", "r"},
    .marks =
        [](const Variables& v) {
            return Marks{mark::circle(centreOf(v.point("cx", "cy")), v["r"] + 2).dashed()};
        },
    .items = {&raster::steps::stored, &raster::steps::mixed, &raster::steps::added}};

} // namespace pixelaula::buffer::steps
