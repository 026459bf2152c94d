// What a learner can set.
#pragma once

#include "core/formula/rule.h"
#include "lessons/asteroids/rules/formulas.h"

namespace pixelaula::asteroids {

constexpr int ticksPerSecond = 20;

/// The formulas that a student may replace.
struct Rules {
    Rule<asteroids::oneMove<double>> oneMove;
    Rule<asteroids::turned<double, double, double, double>> turned;
    Rule<asteroids::speedAfter<double, double, double, double, double>> speedAfter;
    Rule<asteroids::fragmentRadius<double>> fragmentRadius;
    Rule<asteroids::fragmentRotation<double, double, double, double>> fragmentRotation;
};

/// Lengths are in pixels, angles in degrees, and times in ticks.
struct Settings {
    double turnRate = 10;
    double thrust = 1;
    double maxSpeed = 5;
    double shipRadius = 5;

    double shotSpeed = 10; ///< On top of the ship's.
    int shotLife = 15;
    double shotRadius = 2.5;

    int waveSize = 3;
    double waveRadius = 20;
    double asteroidSpeed = 2;
    bool headStart = false; ///< The first wave is already in view, and a shot is about to hit.

    int fragments = 3;
    double spread = 360;
    double minRadius = 5;

    int frameRate = 10; ///< Of the flame and the shots, in frames a second.
    bool shipCollides = false;
    int lives = 3;

    Rules rules;
};

} // namespace pixelaula::asteroids
