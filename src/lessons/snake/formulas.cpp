#include "core/numbers.h"
#include "lessons/snake/description.h"
#include "lessons/snake/rules.h"

#include <algorithm>

namespace pixelaula::snake {
namespace {

Variables targetOffset(const Snake& snake)
{
    const QPointF offset = snake.target - snake.head().start;
    return {{"dx", offset.x()}, {"dy", offset.y()}};
}

Variables nearestMeeting(const Snake& snake)
{
    const Segment* other = nearestToHead(snake);
    if (const auto meeting = other != nullptr ? meetingOf(snake.head(), *other) : std::nullopt) {
        return {{"s", meeting->s}, {"t", meeting->t}};
    }
    return {{"s", QString("∞")}, {"t", QString("∞")}};
}

Variables nearestApple(const Snake& snake)
{
    if (snake.apples.empty()) {
        return {{"d", QString("∞")}};
    }
    const auto distance = [&](const Apple& apple) {
        return distanceBetween(snake.head().end(), apple.position);
    };
    return {{"d", distance(std::ranges::min(snake.apples, {}, distance))}};
}

/// Parallel lines have no s, and an empty board has no nearest apple.
bool exists(const Variables& v, const QString& name)
{
    return v.find(name)->word.isNull();
}

} // namespace

std::vector<Formula> formulas()
{
    return {
        {.id = "length",
         .title = Text("Snake", "The snake's length at the start"),
         .name = "ℓ",
         .expression = "{segments}·{segmentLength}",
         .sliders = {"segments", "segmentLength", "bodyWidth"},
         .result =
             [](const Variables& v) { return formatNumber(v["segments"] * v["segmentLength"]); }},
        {.id = "end",
         .title = Text("Snake", "The head's end, from its start and angle"),
         .name = "E",
         .expression = "({x:1}, {y:1}) + {segmentLength}·(cos {θ}, sin {θ})",
         .sliders = {"segmentLength", "bodyWidth"},
         .inputs =
             [](const Snake& snake) {
                 const Segment& head = snake.head();
                 return Variables{
                     {"x", head.start.x()}, {"y", head.start.y()}, {"θ", head.angle()}};
             },
         .result =
             [](const Variables& v) {
                 return formatPoint(Segment(v.point("x", "y"), v["θ"], v["segmentLength"]).end(),
                                    1);
             }},
        {.id = "angle",
         .title = Text("Snake", "The angle towards a point, in radians"),
         .name = "θ",
         .expression = "atan2({dy}, {dx})",
         .inputs = targetOffset,
         .result = [](const Variables& v) { return formatNumber(angleOf(v.point("dx", "dy"))); }},
        {.id = "arrival",
         .title = Text("Snake", "Is the target inside the arrival box?"),
         .expression = "max(|{dx}|, |{dy}|) ≤ {segmentLength}",
         .sliders = {"segmentLength", "speedDivisor"},
         .inputs = targetOffset,
         .result =
             [](const Variables& v) {
                 return yesOrNo(hasArrived(v.point("dx", "dy"), v["segmentLength"]));
             }},
        {.id = "advance",
         .title = Text("Snake", "The head's speed, in pixels a tick"),
         .name = "v",
         .expression = "{segmentLength} / {speedDivisor}",
         .sliders = {"speedDivisor"},
         .result =
             [](const Variables& v) {
                 return formatNumber(stride({{}, 0, v["segmentLength"]}, v["speedDivisor"]).x());
             }},
        {.id = "slide",
         .title = Text("Snake", "A dragged segment's new start"),
         .name = "S",
         .expression = "({gx:1}, {gy:1}) − {segmentLength}·(cos {θ}, sin {θ})",
         .sliders = {"segmentLength", "speedDivisor"},
         .inputs =
             [](const Snake& snake) {
                 const QPointF goal = snake.head().start;
                 return Variables{
                     {"gx", goal.x()}, {"gy", goal.y()}, {"θ", snake.chain[1].angle()}};
             },
         .result =
             [](const Variables& v) {
                 Segment segment({}, v["θ"], v["segmentLength"]);
                 segment.slideTo(v.point("gx", "gy"));
                 return formatPoint(segment.start, 1);
             }},
        {.id = "wall",
         .title = Text("Snake", "Is the head's end in the wall?"),
         .expression = "min({x:1}, {y:1}, 512 − {x:1}, 512 − {y:1}) < {wallMargin}",
         .sliders = {"wallMargin", "speedDivisor"},
         .inputs =
             [](const Snake& snake) {
                 return Variables{{"x", snake.head().end().x()}, {"y", snake.head().end().y()}};
             },
         .result =
             [](const Variables& v) {
                 return yesOrNo(isInWall(v.point("x", "y"), v["wallMargin"]));
             }},
        {.id = "crossing",
         .title = Text("Snake", "Does the head cross the segment?"),
         .expression = "0 ≤ {s} ≤ 1, 0 ≤ {t} ≤ 1",
         .sliders = {"segments", "segmentLength"},
         .inputs = nearestMeeting,
         .result =
             [](const Variables& v) {
                 return yesOrNo(exists(v, "s") && Meeting{v["s"], v["t"]}.isCrossing());
             }},
        {.id = "reach",
         .title = Text("Snake", "Is the apple close enough to eat?"),
         .expression = "{d} < 2·{appleRadius}",
         .sliders = {"appleRadius", "appleLife"},
         .inputs = nearestApple,
         .result =
             [](const Variables& v) {
                 return yesOrNo(exists(v, "d") && isWithinReach(v["d"], v["appleRadius"]));
             }},
        {.id = "growth",
         .title = Text("Snake", "Segments, after the apples eaten"),
         .name = "n′",
         .expression = "{segments} + {growth}·{a}",
         .sliders = {"segments", "growth"},
         .inputs = [](const Snake& snake) { return Variables{{"a", snake.applesEaten}}; },
         .result =
             [](const Variables& v) {
                 return QString::number(
                     grownCount(v.whole("segments"), v.whole("growth"), v.whole("a")));
             }},
        {.id = "chance",
         .title = Text("Snake", "New apples a second, while there is room"),
         .name = "f",
         .expression = "60·{appleChance}",
         .sliders = {"appleChance", "maxApples"},
         .result =
             [](const Variables& v) { return formatNumber(ticksPerSecond * v["appleChance"]); }},
    };
}

} // namespace pixelaula::snake
