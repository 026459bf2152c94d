// The snake lesson, as data for the window.
#include "lessons/snake/drawing/apple.h"
#include "lessons/snake/exercises/exercises.h"
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/input.h"

namespace pixelaula::snake {

const Lesson& lesson()
{
    static const Lesson description{
        .id = "snake",
        .title = Text("Snake", "Snake"),
        .ticksPerSecond = ticksPerSecond,
        .smooth = true,
        .create = [] { return std::make_unique<Snake>(); },
        .parameters = parameters(),
        .windowParams = {{"practice", true}},
        .toolbar = {"practice"},
        .events = {{"target", {{"x"}, {"y"}}}, {"apple", {{"x"}, {"y"}}}},
        .formulas = cards(),
        .operations = {&steps::aim, &steps::advance, &steps::rest, &steps::drag, &steps::wall,
                       &steps::bite, &steps::bodyEats, &steps::headEats, &steps::grow,
                       &steps::noSpawn, &steps::spawn, &steps::draw},
        .howToPlay = Text("Snake", "Click or drag to lead the snake, or hold the arrow keys."),
        .point = point,
        .steer = steer,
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
        .artKind = ArtKind::Costumes,
        .costumes = {appleCostume()},
    };
    return description;
}

} // namespace pixelaula::snake
