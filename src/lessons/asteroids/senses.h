// What a student's rule may know about a circle, beyond what the built-in one needs.
#pragma once

#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

struct Senses {
    double t;
    double age;
    bool isShip;
    bool isShot;
    bool isRock;
    QPointF lastMove; ///< Before its first, one along its heading.
    QPointF way;      ///< From an asteroid to the ship; from the others to the nearest asteroid.
};

Senses sensesOf(const Space& world, const Circle& circle);
/// The rotation that points the ship at the nearest asteroid, or its own if there is none.
double bearingOf(const Space& world);

/// These two search for the nearest asteroid only if the rule, or a listener, will use it.
Senses sensesOf(const Space& world, const Circle& circle, const Trace& trace);
double bearingOf(const Space& world, const Trace& trace);

} // namespace pixelaula::asteroids
