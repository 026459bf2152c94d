// The parts of a tick, in their order, and the small rules that the formulas share with them.
#pragma once

#include "lessons/snake/world.h"

#include <optional>

namespace pixelaula::snake {

/// The chain and the target before the first tick.
void layOut(Snake& snake);
/// Gives every segment a new length. The shape stays, and so does the head's start.
void stretch(Chain& chain, double length);

bool hasArrived(QPointF offset, double length);
/// How far the head moves in one tick.
QPointF stride(const Segment& head, double divisor);
void aim(Snake& snake, Trace& trace);
void moveHead(Snake& snake, Trace& trace);

void dragBody(Chain& chain, Trace& trace);

bool isInWall(QPointF point, double margin);
void testWall(Snake& snake, Trace& trace);

/// Where two lines meet: a fraction t along the head, and a fraction s along the other segment.
struct Meeting {
    /// Whether that place lies on both segments, not just on their lines.
    [[nodiscard]] bool isCrossing() const { return s >= 0 && s <= 1 && t >= 0 && t <= 1; }

    double s;
    double t;
};

/// Nothing for parallel segments.
std::optional<Meeting> meetingOf(const Segment& head, const Segment& other);
void testBite(Snake& snake, Trace& trace);

/// The nearest end of any segment from `first` on. There must be such a segment.
QPointF nearestJoint(const Chain& chain, size_t first, QPointF point);
bool isWithinReach(double distance, double appleRadius);
/// What an apple is worth to the body.
int halfOf(int life);
/// These two return how many apples were eaten.
int eatWithBody(Snake& snake, Trace& trace);
int eatWithHead(Snake& snake, Trace& trace);

/// Growth stops here, so that an endless game cannot fill the memory.
constexpr int mostSegments = 5000;
int grownCount(int segments, int growth, int apples);
void grow(Chain& chain, int growth, int apples, Trace& trace);

void spawnApple(Snake& snake, Random random, Trace& trace);

} // namespace pixelaula::snake
