// The parts of a tick, in their order. Each has a file of its own.
#pragma once

#include "lessons/snake/rules/formulas.h"
#include "lessons/snake/world.h"

namespace pixelaula::snake {

void aim(Snake& snake, Trace& trace);
double turnBetween(double from, double to);
void moveHead(Snake& snake, Trace& trace);
double speedOf(const Snake& snake);
QPointF stride(const Segment& head, double v);

void dragBody(Chain& chain, const Rules& rules, double t, Trace& trace);

void testWall(Snake& snake, Trace& trace);

constexpr double almostZero = 1e-9;
void testBite(Snake& snake, Trace& trace);
bool areParallel(QPointF a, QPointF b);

/// These two return how many apples were eaten.
int eatWithBody(Snake& snake, Trace& trace);
int eatWithHead(Snake& snake, Trace& trace);
bool canEat(const Snake& snake, Apple apple, QPointF J, bool isHead);
QPointF nearestJoint(const Chain& chain, size_t first, QPointF point);

void grow(Snake& snake, int a, Trace& trace);

constexpr int mostTries = 30;
constexpr int appleBorder = 25;
void spawnApple(Snake& snake, Random random, Trace& trace);

void drawBoard(PixelBuffer& canvas, const Snake& snake, Trace& trace);
void drawBody(PixelBuffer& canvas, const Snake& snake, Trace& trace);

} // namespace pixelaula::snake
