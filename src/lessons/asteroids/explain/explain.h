// The parts of the lesson's description.
#pragma once

#include "engine/lesson.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

const Lesson& lesson();

std::vector<Parameter> parameters();
std::vector<Formula> cards();
std::vector<Overlay> overlays();
std::vector<Handle> handles();
std::vector<Illustration> figures();
Marks captions(const Space& world, std::optional<Cursor> cursor);
QString describe(const Space& world);
Variables facts(const Space& world);
std::vector<RuleSpec> ruleSpecs();
TakeHome takeHome(const Space& world);

/// The articles' examples: a rotation, and how far a shot is from an asteroid.
constexpr double exampleRotation = 30;
constexpr QPointF exampleOffset(24, 18);
Variables exampleTouch(const Space& world);

/// Every input of the rule `move`.
Variables moveInputs(const Circle& circle, const Senses& senses);

/// How far a shot flies before its timer runs out.
auto shotReach(auto v0, auto vs, auto T)
{
    return launchSpeed(v0, vs) * T;
}

/// All the pieces of one size that come from one asteroid.
struct Generation {
    double radius;
    double count;
};

/// Of one asteroid of a wave.
std::vector<Generation> generationsOf(const Settings& settings);
/// Every piece, big or small, takes one hit.
double hitsToClear(const std::vector<Generation>& generations);
double hitsPerWave(const Settings& settings);
/// The settings that N, R, n, r_min and the rule in use stand for.
Settings waveOf(const Variables& values);

} // namespace pixelaula::asteroids
