// The parts of a tick, in their order. Each has a file of its own.
#pragma once

#include "lessons/snake/rules/formulas.h"
#include "lessons/snake/world.h"

namespace pixelaula::snake {

void aim(Snake& snake, Trace& trace);
void moveHead(Snake& snake, Trace& trace);
QPointF stride(const Segment& head, double k);

void dragBody(Chain& chain, Trace& trace);

void testWall(Snake& snake, Trace& trace);

void testBite(Snake& snake, Trace& trace);
bool areParallel(QPointF a, QPointF b);

/// These two return how many apples were eaten.
int eatWithBody(Snake& snake, Trace& trace);
int eatWithHead(Snake& snake, Trace& trace);
bool canEat(QPointF joint, QPointF apple, double r);
QPointF nearestJoint(const Chain& chain, size_t first, QPointF point);

void grow(Chain& chain, int g, int a, Trace& trace);

constexpr int mostTries = 30;
void spawnApple(Snake& snake, Random random, Trace& trace);

void drawBoard(PixelBuffer& canvas, const Snake& snake, Trace& trace);
void drawBody(PixelBuffer& canvas, const Snake& snake, Trace& trace);

} // namespace pixelaula::snake
