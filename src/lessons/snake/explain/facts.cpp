// The numbers that the articles quote: the rules' own constants, and worked examples.
#include "lessons/snake/drawing/shapes.h"
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

Segment exampleSegment(double length)
{
    Segment segment{exampleStart, 0, length};
    segment.pointAt(exampleGoal);
    return segment;
}

Variables facts(const Snake& snake)
{
    const Settings& settings = snake.settings;
    Segment example = exampleSegment(settings.segmentLength);
    const QPointF end = example.end();
    example.slideTo(exampleGoal);
    const double v = speed(settings.segmentLength, settings.speedDivisor);
    return {{"boardSide", boardSide},
            {"ticksPerSecond", ticksPerSecond},
            {"ticksBetweenDots", ticksBetweenDots},
            {"reachInRadii", reachInRadii},
            {"bodyDivisor", bodyDivisor},
            {"mostTries", mostTries},
            {"length", chainLength(settings.segments, settings.segmentLength)},
            {"endX", end.x()},
            {"endY", end.y()},
            {"slidX", example.start.x()},
            {"slidY", example.start.y()},
            {"step", v},
            {"speed", ticksPerSecond * v},
            {"speedAt144", 144 * v},
            {"farWall", farWall(settings.wallMargin)},
            {"reach", reachOf(settings.appleRadius)},
            {"lifeSeconds", inSeconds(settings.appleLife)},
            {"afterTenApples", grown(settings.segments, settings.growth, exampleMeal)}};
}

} // namespace pixelaula::snake
