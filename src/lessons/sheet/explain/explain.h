// The parts of the lesson's description.
#pragma once

#include "engine/lesson.h"
#include "lessons/sheet/experiments.h"
#include "lessons/sheet/world.h"

namespace pixelaula::sheet {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> cards();
std::vector<RuleSpec> ruleSpecs();
TakeHome takeHome(const Sheet& world);
Variables facts(const Sheet& world);
std::vector<Overlay> overlays();
std::vector<Handle> handles();
Marks captions(const Sheet& world, std::optional<Cursor> cursor);
std::vector<Illustration> figures();
QString describe(const Sheet& world);
/// The animation for export: with the learner's pivot, and none of the experiments' damage.
atlas::Animation animationOf(const Sheet& world, const Progress& progress);

/// For the cards about a row: FR, and F_r if there are several rows. Nothing, if the frames differ.
Variables rowInputs(int count, int perRow, double frameWidth);
/// What the halo's card needs. Nothing, if there is no pixel above that edge.
Variables haloInputs(const Edge& edge);
/// `corner` is where the edge's picture lies on the canvas.
Marks haloMarks(QPointF corner, QPointF edge);
/// A frame, and an arrow to it from the atlas's left edge.
Marks frameStartMarks(double atlasLeft, const QRectF& frame, const QString& label);

/// The article's examples: a moment, and a place for the feet.
constexpr double exampleTime = 1.45;
constexpr QPointF exampleFeet(70.6, usualGround);

/// One channel, as the linear filter reads it halfway between two pixels.
auto halfway(auto c1, auto c0)
{
    return round((c1 + c0) / 2);
}

/// The same with premultiplied alpha, where each pixel weighs as much as its alpha.
auto halfwayByAlpha(auto c1, auto a1, auto c0, auto a0)
{
    return round((a1 * c1 + a0 * c0) / (a1 + a0));
}

} // namespace pixelaula::sheet
