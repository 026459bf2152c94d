// How the lesson's algorithms explain themselves. Each operation is followed by its items.
#pragma once

#include "core/step.h"

namespace pixelaula::snake::steps {

extern const Step aim, turned, arrived;
extern const Step advance, rest;
extern const Step drag, pointed, slid;

extern const Step wall, clearOfWall, inWall, wallEnds, wallMarked;
extern const Step bite, parallel, missed, crossed, biteEnds, biteMarked;

extern const Step bodyEats, farFromBody, eatenByBody;
extern const Step headEats, rotten, farFromHead, eatenByHead;
extern const Step grow, added;
extern const Step noSpawn, spawn, taken, gaveUp, placed;

} // namespace pixelaula::snake::steps
