#include "lessons/snake/explain/tours.h"

#include "lessons/snake/input.h"

namespace pixelaula::snake {
namespace {

/// In practice, so that no rule ends it, and with only the apples that it is given.
Scene ledTo(QPointF target, QJsonObject params, const QList<QPointF>& apples = {})
{
    params["practice"] = true;
    params["appleChance"] = 0;
    Events events{eventAt("target", target, 0)};
    for (const QPointF apple : apples) {
        events.push_back(eventAt("apple", apple, 0));
    }
    return {.lesson = "snake", .params = params, .events = events};
}

} // namespace

Scene tour()
{
    Scene scene = ledTo({410, 130}, {{"segments", 20}, {"bodyWidth", 8}});
    scene.events.push_back(eventAt("target", {390, 400}, ticksOfTour / 4));
    scene.events.push_back(eventAt("target", {130, 380}, ticksOfTour / 2));
    scene.events.push_back(eventAt("target", {190, 130}, 3 * ticksOfTour / 4));
    return scene;
}

Scene orchard()
{
    return ledTo({470, 256},
                 {{"segments", 8}, {"bodyWidth", 8}, {"growth", 1}, {"appleLife", 2000}},
                 {{60, 120},
                  {150, 225},
                  {200, 305},
                  {240, 256},
                  {280, 160},
                  {320, 285},
                  {360, 400},
                  {400, 210},
                  {430, 256}});
}

Scene feast()
{
    return ledTo({480, 256},
                 {{"segments", 14},
                  {"segmentLength", 5},
                  {"speedDivisor", 2.5},
                  {"appleRadius", 8},
                  {"appleLife", 2000}},
                 {{89, 256}, {220, 256}, {340, 256}, {460, 256}});
}

} // namespace pixelaula::snake
