// The formulas' cards, and the things on the board that their numbers are about.
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/explain/marks.h"

namespace pixelaula::snake {
namespace {

constexpr double exampleTime = 1;

/// A finished game keeps its old segments while the slider moves, and the cards must not mix them.
bool hasSliderLength(const Snake& snake)
{
    return snake.head().length == snake.settings.segmentLength;
}

Marks lettered(QPointF point, const QString& letter, Ink ink, Qt::Alignment side = Qt::AlignTop)
{
    const QPointF clearOfBody(0, side == Qt::AlignTop ? -9 : 9);
    return {mark::dot(point, ink), mark::label(point + clearOfBody, letter, ink, side)};
}

Variables valuesOf(const Segment& segment)
{
    return {{"S_x", segment.start.x()}, {"S_y", segment.start.y()}, {"θ", segment.angle}};
}

std::optional<Situation> theHead(const Snake& snake)
{
    const Segment& head = snake.head();
    Situation situation{valuesOf(head), lettered(head.start, "S", Ink::Yellow)};
    situation.marks += lettered(head.end(), "E", Ink::Orange);
    return hasSliderLength(snake) ? std::optional(situation) : std::nullopt;
}

std::optional<Situation> headsEnd(const Snake& snake)
{
    const QPointF end = snake.head().end();
    return Situation{components("E", end), lettered(end, "E", Ink::Orange)};
}

std::optional<Situation> wayToTarget(const Snake& snake)
{
    const Segment& head = snake.head();
    Variables values = aimOf(head.angle, snake.wayToTarget(), snake.seconds());
    values.merge({{"q", int{snake.arrived}}});
    return Situation{values, {mark::line(head.start, snake.target, Ink::Blue).dashed()}};
}

std::optional<Situation> distanceToGo(const Snake& snake)
{
    return Situation{{{"d", length(snake.wayToTarget())}, {"t", snake.seconds()}}};
}

Variables exampleWay(const Snake& /*snake*/)
{
    return aimOf(0, exampleGoal - exampleStart, exampleTime);
}

Variables neckOf(const Segment& segment, QPointF goal, double headAngle, double t)
{
    Variables values = components("G", goal);
    values.merge({{"x_i", segment.start.x()},
                  {"y_i", segment.start.y()},
                  {"θ_i", segment.angle},
                  {"θ_j", headAngle},
                  {"i", 1},
                  {"t", t}});
    return values;
}

std::optional<Situation> theNeck(const Snake& snake)
{
    const QPointF goal = snake.head().start;
    Situation situation{neckOf(snake.chain[1], goal, snake.head().angle, snake.seconds()),
                        segmentMarks(snake.chain[1], Ink::Yellow),
                        Text("Snake", "Segment {i}").fill({{"i", 1}})};
    situation.marks += lettered(goal, "G", Ink::Pink, Qt::AlignBottom);
    return hasSliderLength(snake) ? std::optional(situation) : std::nullopt;
}

Variables exampleDrag(const Snake& snake)
{
    return neckOf(exampleSegment(snake.settings.segmentLength), exampleGoal, 0, exampleTime);
}

Variables arrowsOf(QPointF a, QPointF b, QPointF c)
{
    const auto [s, t] = meeting(a.x(), a.y(), b.x(), b.y(), c.x(), c.y());
    Variables values{{"s", s}, {"t", t}};
    values.merge(components("a", a));
    values.merge(components("b", b));
    values.merge(components("c", c));
    return values;
}

std::optional<Situation> nearestMeeting(const Snake& snake)
{
    const Segment& head = snake.head();
    const Segment* other = nearestToHead(snake);
    if (other == nullptr || areAlmostParallel(head.span(), other->span())) {
        return std::nullopt;
    }
    const Variables values = arrowsOf(head.span(), other->span(), other->start - head.start);
    Marks marks = meetingMarks(lineOf(head), lineOf(*other), values["t"]);
    marks += {mark::label(lineOf(head).pointAt(0.25), "t", Ink::Orange),
              mark::label(lineOf(*other).pointAt(0.25), "s", Ink::Blue)};
    return Situation{values, marks,
                     Text("Snake", "Segment {i}").fill({{"i", other - snake.chain.data()}})};
}

Variables exampleMeeting(const Snake& /*snake*/)
{
    return arrowsOf({10, 0}, {0, 10}, {4, -3});
}

Variables mealOf(const Apple& apple, QPointF mouth, double headAngle, double t)
{
    Variables values = components("A", apple.position);
    values.merge(components("J", mouth));
    values.merge({{"H", 1}, {"h", apple.life}, {"θ", headAngle}, {"t", t}});
    return values;
}

std::optional<Situation> nearestApple(const Snake& snake)
{
    if (snake.apples.empty()) {
        return std::nullopt;
    }
    const QPointF end = snake.head().end();
    const Apple apple = std::ranges::min(
        snake.apples, {}, [end](const Apple& each) { return distanceBetween(end, each.position); });
    return Situation{mealOf(apple, end, snake.head().angle, snake.seconds()),
                     reachMarks(apple.position, end, snake.settings.appleRadius,
                                !snake.settings.rules.isWithinReach.typed)};
}

Variables exampleApple(const Snake& snake)
{
    return mealOf({exampleGoal, snake.settings.appleLife}, exampleStart, 0, exampleTime);
}

std::optional<Situation> nextMeal(const Snake& snake)
{
    return Situation{{{"n_1", snake.chain.size()}, {"a", 1}, {"t", snake.seconds()}},
                     {},
                     Text("Snake", "The next apple").toString()};
}

std::optional<Situation> applesOnBoard(const Snake& snake)
{
    return Situation{{{"n_A", snake.apples.size()}}};
}

} // namespace

Variables aimOf(double angle, QPointF way, double t)
{
    return {{"θ_0", angle},
            {"dx", way.x()},
            {"dy", way.y()},
            {"q", 0},
            {"u", turnBetween(angle, angleOf(way))},
            {"t", t}};
}

std::vector<Formula> cards()
{
    return {
        {.id = "length",
         .title = Text("Snake", "The snake's length at the start"),
         .equation = {{"ℓ"}, {"n", "L"}, [](auto... in) { return chainLength(in...); }},
         .sliders = {"segments", "segmentLength"}},
        {.id = "width",
         .title = Text("Snake", "The body's radius round its centre line"),
         .equation = {{"R"}, {"w"}, [](auto... in) { return halfWidth(in...); }},
         .sliders = {"bodyWidth"}},
        {.id = "end",
         .title = Text("Snake", "The head's end, from its start and angle"),
         .equation = {{"E_x", "E_y"},
                      {"S_x", "S_y", "L", "θ"},
                      [](auto... in) { return endOf(in...); }},
         .sliders = {"segmentLength"},
         .situation = theHead,
         .example =
             [](const Snake& snake) {
                 return valuesOf(exampleSegment(snake.settings.segmentLength));
             }},
        {.id = "arrival",
         .title = Text("Snake", "Is the target inside the arrival box?"),
         .equation = {{}, {"dx", "dy", "L"}, [](auto... in) { return isInBox(in...); }},
         .sliders = {"segmentLength"},
         .situation = wayToTarget,
         .example = exampleWay},
        {.id = "heading",
         .title = Text("Snake", "The head's new angle, in radians"),
         .equation = {{"θ"}, {"θ_0", "dx", "dy", "q"}, [](auto... in) { return heading(in...); }},
         .situation = wayToTarget,
         .example = exampleWay,
         .legend = Text("Snake", "θ₀: its old angle; q: 1 once it has arrived, and 0 before")},
        {.id = "advance",
         .title = Text("Snake", "The head's speed, in pixels a tick"),
         .equation = {{"v"}, {"L", "k"}, [](auto... in) { return speed(in...); }},
         .sliders = {"speedDivisor", "segmentLength"},
         .situation = distanceToGo,
         .example =
             [](const Snake&) {
                 return Variables{{"d", distanceBetween(exampleStart, exampleGoal)},
                                  {"t", exampleTime}};
             }},
        {.id = "angle",
         .title = Text("Snake", "A dragged segment's angle, in radians"),
         .equation = {{"θ_i"},
                      {"x_i", "y_i", "G_x", "G_y"},
                      [](auto... in) { return angleTowards(in...); }},
         .situation = theNeck,
         .example = exampleDrag,
         .legend = Text("Snake", "x, y: the start of segment i; G: its goal")},
        {.id = "slide",
         .title = Text("Snake", "A dragged segment's new start"),
         .equation = {{"x′_i", "y′_i"},
                      {"G_x", "G_y", "L", "θ_i"},
                      [](auto... in) { return startBehind(in...); }},
         .sliders = {"segmentLength"},
         .situation = theNeck,
         .example = exampleDrag},
        {.id = "wall",
         .title = Text("Snake", "Is the head's end in the wall?"),
         .equation = {{}, {"E_x", "E_y", "m"}, [](auto... in) { return isInWall(in...); }},
         .sliders = {"wallMargin"},
         .situation = headsEnd,
         .example =
             [](const Snake& snake) {
                 return components("E", exampleSegment(snake.settings.segmentLength).end());
             }},
        {.id = "meeting",
         .title = Text("Snake", "Where the two lines meet"),
         .equation = {{"s", "t"},
                      {"a_x", "a_y", "b_x", "b_y", "c_x", "c_y"},
                      [](auto... in) { return meeting(in...); }},
         .situation = nearestMeeting,
         .example = exampleMeeting,
         .legend = Text("Snake", "a: the head; b: the segment; c: from start to start")},
        {.id = "crossing",
         .title = Text("Snake", "Does the head cross the segment?"),
         .equation = {{}, {"s", "t"}, [](auto... in) { return isCrossing(in...); }},
         .situation = nearestMeeting,
         .example = exampleMeeting},
        {.id = "reach",
         .title = Text("Snake", "Is the apple within reach?"),
         .equation = {{},
                      {"A_x", "A_y", "J_x", "J_y", "r"},
                      [](auto... in) { return isWithinReach(in...); }},
         .sliders = {"appleRadius"},
         .situation = nearestApple,
         .example = exampleApple,
         .legend = Text("Snake", "A: the apple; J: a joint, or the head's end")},
        {.id = "worth",
         .title = Text("Snake", "Points, if the body eats the apple"),
         .equation = {{"P"}, {"h"}, [](auto... in) { return worth(in...); }},
         .situation = nearestApple,
         .example = exampleApple,
         .legend = Text("Snake", "h: the life that it has left")},
        {.id = "life",
         .title = Text("Snake", "A new apple's life, in seconds"),
         .equation = {{"T_s"}, {"T"}, [](auto... in) { return inSeconds(in...); }},
         .sliders = {"appleLife"}},
        {.id = "growth",
         .title = Text("Snake", "Segments, after the apples eaten"),
         .equation = {{"n_2"}, {"n_1", "g", "a"}, [](auto... in) { return grown(in...); }},
         .sliders = {"growth"},
         .situation = nextMeal,
         .example =
             [](const Snake& snake) {
                 return Variables{
                     {"n_1", snake.settings.segments}, {"a", exampleMeal}, {"t", exampleTime}};
             },
         .legend = Text("Snake", "n₁: segments before; a: apples eaten")},
        {.id = "room",
         .title = Text("Snake", "Is there room for another apple?"),
         .equation = {{}, {"n_A", "N"}, [](auto... in) { return hasRoom(in...); }},
         .sliders = {"maxApples"},
         .situation = applesOnBoard,
         .example = [](const Snake&) { return Variables{{"n_A", 0}}; }},
        {.id = "chance",
         .title = Text("Snake", "New apples a second, while there is room"),
         .equation = {{"f"}, {"p"}, [](auto p) { return ticksPerSecond * p; }},
         .sliders = {"appleChance"}},
    };
}

} // namespace pixelaula::snake
