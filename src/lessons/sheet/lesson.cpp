// The sprite sheet lesson, as data for the window.
#include "lessons/sheet/exercises/exercises.h"
#include "lessons/sheet/explain/explain.h"
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/input.h"

namespace pixelaula::sheet {

const Lesson& lesson()
{
    static const Lesson description{
        .id = "sheet",
        .title = Text("Sheet", "Sprite sheet"),
        .ticksPerSecond = ticksPerSecond,
        .create = [] { return std::make_unique<Sheet>(); },
        .parameters = parameters(),
        .toolbar = {"linear", "loupe"},
        .events = eventKinds(),
        .formulas = cards(),
        .operations = {&steps::bake, &steps::pose, &steps::smooth, &steps::coverage, &steps::light,
                       &steps::outline, &steps::place, &steps::finish, &steps::choose, &steps::show,
                       &steps::pivot},
        .howToPlay = Text(
            "Sheet", "Click or ← → to turn. Space jumps. Click a frame, or press ↓, to hold it."),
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
        .artKind = ArtKind::Animation,
        .animation = animationOf,
        .frameInView = [](const Sheet& world) { return world.frame; },
    };
    return description;
}

} // namespace pixelaula::sheet
