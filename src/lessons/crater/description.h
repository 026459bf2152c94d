// The parts of the lesson's description.
#pragma once

#include "lesson/lesson.h"
#include "lessons/crater/world.h"

namespace pixelaula::crater {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> formulas();
std::vector<Overlay> overlays();
std::vector<Illustration> illustrations();
std::vector<Exercise> exercises();
Marks captions(const Crater& world, std::optional<QPointF> cursor);
Variables facts(const Crater& world);

Text weaponName(WeaponKind kind);
QString elementName(const Crater& world, int n);
/// Tints each cell with the ink of its owner, and numbers the elements.
Marks ownerMarks(const Crater& world);
Event fireEvent(WeaponKind kind, QPointF impact);

/// The rocket's hole that formulas and figures work with, before any shot is fired.
Hole exampleHole(const Settings& settings);
/// The same, but where the last shot landed and with its waves, if there was one.
Hole currentHole(const Crater& world);
/// The edge in the variables K_1, K_2, φ_1, φ_2 and φ_3.
Edge edgeOf(const Variables& v);
/// The bullets that use up that many hit points.
int bulletsNeeded(double hp, double damage);

} // namespace pixelaula::crater
