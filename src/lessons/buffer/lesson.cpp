// The pixel buffer lesson, as data for the window.
#include "lessons/buffer/exercises/exercises.h"
#include "lessons/buffer/explain/explain.h"
#include "lessons/buffer/explain/steps.h"
#include "lessons/buffer/input.h"
#include "raster/steps.h"

namespace pixelaula::buffer {

const Lesson& lesson()
{
    static const Lesson description{
        .id = "buffer",
        .title = Text("Buffer", "Pixel buffer"),
        .ticksPerSecond = ticksPerSecond,
        .create = [] { return std::make_unique<Buffer>(); },
        .parameters = parameters(),
        .windowParams = {{"demo", "fire"}},
        .toolbar = {"demo"},
        .events = eventKinds(),
        .formulas = cards(),
        .operations = {&steps::clear, &steps::erase, &steps::stroke, &steps::flame,
                       &raster::steps::disc, &raster::steps::ditherDisc, &steps::smooth,
                       &steps::picture},
        .howToPlay = Text(
            "Buffer", "Drag to move the demo, or pick a tool and paint. Keys: arrows and Space."),
        .tools = tools(),
        .point = point,
        .overlays = overlays(),
        .handles = handles(),
        .captions = captions,
        .describe = describe,
        .facts = facts,
        .illustrations = figures(),
        .exercises = exercises(),
        .rules = ruleSpecs(),
        .challenges = challenges(),
        .project = project(),
        .takeHome = takeHome,
    };
    return description;
}

} // namespace pixelaula::buffer
