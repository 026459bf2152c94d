// The things on the canvas that the cards' numbers are about, and the articles' examples.
#pragma once

#include "lessons/sheet/explain/explain.h"

namespace pixelaula::sheet {

std::optional<Situation> rowInView(const Sheet& world);
/// The same, with the way to the frame in use marked.
std::optional<Situation> frameInRow(const Sheet& world);
/// Only if the whole atlas is one row.
std::optional<Situation> rowForCss(const Sheet& world);
Variables exampleRow(const Sheet& world);

std::optional<Situation> clockNow(const Sheet& world);
std::optional<Situation> walkerNow(const Sheet& world);
Variables exampleWalker(const Sheet& world);

/// The near leg of the frame in use.
std::optional<Situation> legInView(const Sheet& world);
Variables exampleLeg(const Sheet& world);

std::optional<Situation> partlyCoveredCell(const Sheet& world);
std::optional<Situation> edgeInView(const Sheet& world);

} // namespace pixelaula::sheet
