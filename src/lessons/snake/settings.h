// What a learner can set.
#pragma once

#include "core/formula/rule.h"
#include "lessons/snake/rules/formulas.h"
#include "lessons/snake/rules/segment.h"

namespace pixelaula::snake {

constexpr int ticksPerSecond = 60;

/// The formulas that a student may replace.
struct Rules {
    Rule<snake::heading<double, double, double, bool>> heading;
    Rule<snake::speed<double, double>> speed;
    Rule<snake::angleTowards<double, double, double, double>> angleTowards;
    Rule<snake::isWithinReach<double, double, double, double, double>> isWithinReach;
    Rule<snake::grown<double, double, double>> grown;
};

struct Settings {
    int segments = 20; ///< At the start.
    double segmentLength = 10;
    double speedDivisor = 5;
    double bodyWidth = 5;
    double wallMargin = 2;

    double appleRadius = 5;
    int appleLife = 500; ///< Ticks.
    double appleChance = 0.1;
    int maxApples = 5;
    int growth = 3; ///< Segments for each apple.

    bool practice = false;

    Rules rules;
};

} // namespace pixelaula::snake
