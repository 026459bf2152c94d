// The phases of a tick, in order. Each has a file of its own.
#pragma once

#include "lessons/asteroids/rules/formulas.h"
#include "lessons/asteroids/senses.h"

namespace pixelaula::asteroids {

Pair<double> nextPlace(const Rules& rules, const Circle& circle,
                       const Senses& senses);
void moveCircle(const Rules& rules, Circle& circle, const Senses& senses,
                size_t number, Trace& trace);
bool collide(const Circle& asteroid, const Circle& other, size_t number,
             Trace& trace);

void aimShip(Circle& ship, QPointF target, Trace& trace);
void flyShip(Space& world, Trace& trace);

void fireShot(Space& world, Trace& trace);
void moveShots(Space& world, Trace& trace);

/// Out of sight. The first move wraps it round to the opposite corner.
constexpr QPointF waveStart(-20, -20);
constexpr int lastRotation = 359;
void sendWave(Space& world, Trace& trace);

void moveAsteroids(Space& world, Trace& trace);
bool testShots(Space& world, size_t i, Trace& trace);
void breakUp(Space& world, const Circle& asteroid, double theta, Trace& trace);

void testShip(Space& world, Trace& trace);

void drawSpace(PixelBuffer& canvas, const Space& world, Trace& trace);

} // namespace pixelaula::asteroids
