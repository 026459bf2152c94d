// The asteroids lesson, as data for the window.
#include "lessons/asteroids/drawing/artwork.h"
#include "lessons/asteroids/exercises/exercises.h"
#include "lessons/asteroids/explain/explain.h"
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/input.h"

namespace pixelaula::asteroids {

const Lesson& lesson()
{
    static const Lesson description{
        .id = "asteroids",
        .title = Text("Asteroids", "Asteroids"),
        .ticksPerSecond = ticksPerSecond,
        .create = [] { return std::make_unique<Space>(); },
        .parameters = parameters(),
        .windowParams = {{"headStart", true}},
        .toolbar = {"shipCollides"},
        .events = eventKinds(),
        .formulas = cards(),
        .operations = {&steps::aim, &steps::ship, &steps::fire, &steps::noFire, &steps::shots,
                       &steps::wave, &steps::noWave, &steps::asteroid, &steps::split,
                       &steps::crumble, &steps::crash, &steps::draw},
        .howToPlay = Text("Asteroids",
                          "Click to aim and fire. Keys: ← → turn, ↑ ↓ change speed, Space fires."),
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
        .costumes = costumes(),
    };
    return description;
}

} // namespace pixelaula::asteroids
