// The parts of the lesson's description.
#pragma once

#include "engine/lesson.h"
#include "lessons/crater/world.h"

namespace pixelaula::crater {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> cards();
std::vector<RuleSpec> ruleSpecs();
std::vector<Overlay> overlays();
std::vector<Handle> handles();
std::vector<Illustration> figures();
Marks captions(const Crater& world, std::optional<Cursor> cursor);
QString describe(const Crater& world);
Variables facts(const Crater& world);
TakeHome takeHome(const Crater& world);

QString elementName(const Crater& world, int n);
QPolygonF outlineOf(const Hole& hole);
/// The rocket's hole that articles and figures work with.
Hole exampleHole(const Settings& settings);
/// The first hole of the last shot; before any, the example.
Hole currentHole(const Crater& world);
/// The article's examples: where the waves add up to this, and a miss by this much.
constexpr double exampleWaves = 0.5;
constexpr double exampleMiss = 17;

/// The bullets that use up that many hit points. Even with none, it takes a hit.
auto bulletsNeeded(auto hp, auto damage)
{
    return max(1, ceil(hp / damage));
}

} // namespace pixelaula::crater
