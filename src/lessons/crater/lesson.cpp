// The crater lesson, as data for the window.
#include "core/numbers.h"
#include "lessons/crater/exercises/exercises.h"
#include "lessons/crater/explain/explain.h"
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/input.h"
#include "lessons/crater/layout.h"
#include "lessons/crater/rules/rules.h"

#include <span>

namespace pixelaula::crater {

namespace {

LabelledPage labelledPage(const Crater& world)
{
    QStringList labels;
    for (const Element& element : std::span(world.page.elements).subspan(1)) {
        const QString hp = "hp " + formatFixed(hitPointsOf(element, world.settings), 1);
        labels << (canDetach(areaOf(element.rect), world.settings.areaShare)
                       ? hp
                       : Text("Crater", "{hp}, never detaches").fill({{"hp", hp}}));
    }
    return {world.art.isEmpty() ? ownArt() : world.art, labels};
}

} // namespace

const Lesson& lesson()
{
    static const Lesson description{
        .id = "crater",
        .title = Text("Crater", "Crater"),
        .ticksPerSecond = ticksPerSecond,
        .create = [] { return std::make_unique<Crater>(); },
        .parameters = parameters(),
        .toolbar = {"autoFire"},
        .events = eventKinds(),
        .formulas = cards(),
        .operations = {&steps::fire, &steps::carve, &steps::tunnel, &steps::scorch, &steps::shadow,
                       &steps::splash, &steps::damage, &steps::crack, &steps::tooLarge,
                       &steps::check, &steps::detach, &steps::newPage, &steps::show},
        .howToPlay =
            Text("Crater", "Pick a weapon and click the page. Keys: arrows to aim, Space to fire."),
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
        .artKind = ArtKind::Page,
        .page = labelledPage,
    };
    return description;
}

} // namespace pixelaula::crater
