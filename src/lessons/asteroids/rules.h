// The phases of a tick, in order, and the sums that the formulas share with them.
#pragma once

#include "lessons/asteroids/world.h"

namespace pixelaula::asteroids {

// ship.cpp
double turnFor(bool right, bool left, double turnRate);
double speedAfter(double speed, const HeldKeys& held, double thrust, double maxSpeed);
void aimShip(Circle& ship, QPointF target, Trace& trace);
void flyShip(Space& world, Trace& trace);

// shots.cpp
double launchSpeed(double shipSpeed, double shotSpeed);
/// How far a shot flies before its timer runs out.
double shotReach(double shipSpeed, double shotSpeed, double shotLife);
void fireShot(Space& world, Trace& trace);
void moveShots(std::vector<Circle>& shots, Trace& trace);

// wave.cpp
void sendWave(Space& world, Trace& trace);
void arrangeHeadStart(Space& world);

// hits.cpp
void moveAsteroids(Space& world, Trace& trace);

// fragments.cpp
bool splits(double radius, double minRadius);
double fragmentRotation(double shotRotation, int k, double spread, int fragments);
void breakUp(Space& world, const Circle& asteroid, const Circle& shot, Trace& trace);

/// All the pieces of one size that come from one asteroid.
struct Generation {
    double radius;
    double count;
};

std::vector<Generation> generationsOf(double radius, double minRadius, int fragments);
/// Of one asteroid of a wave.
std::vector<Generation> generationsOf(const Settings& settings);
double hitsToClear(const std::vector<Generation>& generations);
double hitsPerWave(const Settings& settings);

// crash.cpp
void testShip(Space& world, Trace& trace);

} // namespace pixelaula::asteroids
