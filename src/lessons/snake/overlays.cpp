// What the rules see: joints, angles, the arrival box, the crossing test and the apples' reach.
#include "core/numbers.h"
#include "lessons/snake/description.h"
#include "lessons/snake/marks.h"

#include <algorithm>

namespace pixelaula::snake {
namespace {

/// Every how many segments there is room for a mark that is `width` pixels wide.
size_t spacingFor(const Snake& snake, double width)
{
    return static_cast<size_t>(std::ceil(width / snake.head().length));
}

Marks jointOverlay(const Snake& snake)
{
    const QPolygonF joints = jointsOf(snake.chain);
    Marks marks{mark::curve(joints, Ink::Faint)};
    for (size_t i = 0; i <= snake.chain.size(); i += spacingFor(snake, 6)) {
        marks.push_back(mark::dot(joints[static_cast<qsizetype>(i)], Ink::Yellow));
    }
    return marks;
}

Marks angleOverlay(const Snake& snake)
{
    constexpr size_t mostLabels = 24;
    const size_t spacing = std::max(spacingFor(snake, 50), snake.chain.size() / mostLabels);
    Marks marks;
    for (size_t i = 0; i < snake.chain.size(); i += spacing) {
        const Segment& segment = snake.chain[i];
        marks += angleMarks(segment, std::max(10.0, 0.45 * segment.length));
        marks.push_back(mark::label(segment.start + 28 * direction(segment.angle() + pi / 2),
                                    formatFixed(segment.angle(), 2), Ink::Orange));
    }
    return marks;
}

Table chainTable(const Snake& snake)
{
    constexpr size_t mostRows = 6;
    Table table{{Text("Snake", "Segment").toString(), "x", "y", "θ"}};
    for (size_t i = 0; i < std::min(mostRows, snake.chain.size()); ++i) {
        const Segment& segment = snake.chain[i];
        table.push_back({QString::number(i), formatFixed(segment.start.x(), 1),
                         formatFixed(segment.start.y(), 1), formatFixed(segment.angle(), 2)});
    }
    return table;
}

Marks arrivalOverlay(const Snake& snake)
{
    return {arrivalBox(snake.head().start, snake.head().length),
            mark::line(snake.head().start, snake.target, Ink::Blue).dashed(),
            mark::dot(snake.target, Ink::Blue)};
}

Marks crossingOverlay(const Snake& snake)
{
    const Segment* other = nearestToHead(snake);
    if (other == nullptr) {
        return {};
    }
    if (const std::optional<Meeting> meeting = meetingOf(snake.head(), *other)) {
        return labelledMeeting(lineOf(snake.head()), lineOf(*other), *meeting);
    }
    return {mark::arrow(snake.head().start, snake.head().end(), Ink::Orange),
            mark::arrow(other->start, other->end(), Ink::Blue),
            mark::label(other->end() - QPointF(0, 16), Text("Snake", "parallel").toString(),
                        Ink::Blue, Qt::AlignTop)};
}

Marks reachOverlay(const Snake& snake)
{
    Marks marks;
    for (const Apple& apple : snake.apples) {
        marks.push_back(mark::circle(apple.position, 2 * snake.settings.appleRadius, Ink::Orange));
    }
    return marks += {mark::dot(snake.head().end(), Ink::Orange)};
}

} // namespace

const Segment* nearestToHead(const Snake& snake)
{
    const QPointF middle = lineOf(snake.head()).center();
    // A segment that the head crosses counts as nearer than any other.
    const auto distance = [&](const Segment& other) {
        const std::optional<Meeting> meeting = meetingOf(snake.head(), other);
        const bool crosses = meeting && meeting->isCrossing();
        return crosses ? 0 : distanceBetween(middle, lineOf(other).center());
    };
    const auto nearest = std::ranges::min_element(snake.chain.begin() + firstOfBody,
                                                  snake.chain.end(), {}, distance);
    return nearest == snake.chain.end() ? nullptr : &*nearest;
}

std::vector<Overlay> overlays()
{
    return {
        {.id = "joints", .label = Text("Snake", "Joints"), .marks = jointOverlay},
        {.id = "angles", .label = Text("Snake", "Angles"), .marks = angleOverlay},
        {.id = "arrival", .label = Text("Snake", "Arrival box"), .marks = arrivalOverlay},
        {.id = "crossing", .label = Text("Snake", "Crossing test"), .marks = crossingOverlay},
        {.id = "reach", .label = Text("Snake", "Apples' reach"), .marks = reachOverlay},
        {.id = "chain", .label = Text("Snake", "Table of segments"), .table = chainTable},
    };
}

} // namespace pixelaula::snake
