// What a learner can set.
#pragma once

namespace pixelaula::snake {

constexpr int ticksPerSecond = 60;
constexpr int boardSide = 512;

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
};

} // namespace pixelaula::snake
