// How the lesson's algorithms explain themselves. Each line starts with an operation.
#pragma once

#include "core/step.h"

namespace pixelaula::snake::steps {

// In motion_steps.cpp.
extern const Step aim, turned, arrived;
extern const Step advance;
extern const Step rest;
extern const Step drag, pointed, slid;
extern const Step grow, added;

// In collision_steps.cpp.
extern const Step wall, clearOfWall, inWall, wallEnds, wallMarked;
extern const Step bite, parallel, almostParallel, missed, crossed, biteEnds, biteMarked;
/// Which step tells of a miss between those two arrows.
const Step& missOf(QPointF a, QPointF b);

// In apple_steps.cpp.
extern const Step bodyEats, farFromBody, eatenByBody;
extern const Step headEats, rotten, farFromHead, eatenByHead;
extern const Step noSpawn;
extern const Step spawn, taken, gaveUp, placed;

// In drawing_steps.cpp.
extern const Step draw, drawnWall, drawnGuide, drawnSegment, drawnBead, drawnHead, drawnPicture,
    drawnApple, drawnCollision, drawnCard, drawnNumber;

} // namespace pixelaula::snake::steps
