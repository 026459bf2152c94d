// The parts of the lesson's description.
#pragma once

#include "engine/lesson.h"
#include "lessons/snake/world.h"

namespace pixelaula::snake {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> cards();
std::vector<RuleSpec> ruleSpecs();
std::vector<Overlay> overlays();
std::vector<Handle> handles();
std::vector<Illustration> figures();
Marks captions(const Snake& snake, std::optional<Cursor> pointer);
QString causeOf(Status status);
QString describe(const Snake& snake);
Variables facts(const Snake& snake);
TakeHome takeHome(const Snake& snake);

/// What the rule `heading` is given, for a head at that angle that has not arrived.
Variables aimOf(double angle, QPointF way, double t);

/// The segment behind the neck whose middle is nearest to the head's, or null if there is none.
const Segment* nearestToHead(const Snake& snake);

/// The article's example: a segment that starts here, and points at this goal.
constexpr QPointF exampleStart(100, 100);
constexpr QPointF exampleGoal(140, 130);
Segment exampleSegment(double length);
constexpr int exampleMeal = 10; ///< Apples.

auto inSeconds(auto ticks)
{
    return ticks / (1.0 * ticksPerSecond);
}

} // namespace pixelaula::snake
