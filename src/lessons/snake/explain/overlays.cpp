// What the rules see: joints, angles, the arrival box, the crossing test and the apples' reach.
#include "core/numbers.h"
#include "lessons/snake/drawing/drawing.h"
#include "lessons/snake/drawing/reach_edge.h"
#include "lessons/snake/drawing/shapes.h"
#include "lessons/snake/explain/explain.h"
#include "lessons/snake/explain/marks.h"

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
        marks.push_back(mark::label(segment.start + 28 * direction(segment.angle + pi / 2),
                                    formatFixed(segment.angle, 2), Ink::Orange));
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
                         formatFixed(segment.start.y(), 1), formatFixed(segment.angle, 2)});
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
    if (const std::optional<Meeting> place = meetingOf(snake.head(), *other)) {
        return labelledMeeting(lineOf(snake.head()), lineOf(*other), *place);
    }
    return {mark::arrow(snake.head().start, snake.head().end(), Ink::Orange),
            mark::arrow(other->start, other->end(), Ink::Blue),
            mark::label(other->end() - QPointF(0, 16), Text("Snake", "parallel").toString(),
                        Ink::Blue, Qt::AlignTop)};
}

Marks reachOverlay(const Snake& snake)
{
    Marks marks;
    if (snake.settings.rules.isWithinReach.typed) {
        for (const QPointF point : reachEdge(snake)) {
            marks.push_back(mark::dot(point, Ink::Orange));
        }
    } else {
        for (const Apple& apple : snake.apples) {
            marks.push_back(
                mark::circle(apple.position, reachOf(snake.settings.appleRadius), Ink::Orange));
        }
    }
    return marks += {mark::dot(snake.head().end(), Ink::Orange)};
}

Marks endCardWords(const Snake& snake)
{
    const QRect card = endCard(snake);
    const auto line = [&](int down, const QString& words) {
        return mark::label(QPointF(card.center().x(), card.top() + down), words);
    };
    return {line(33, causeOf(snake.status)).sized(1.5), line(72, Text("Snake", "Score").toString()),
            line(153, Text("Snake", "Click or Space: play again").toString())};
}

/// The face of the left-hand wall.
Handle wallHandle()
{
    return {"wallMargin",
            [](const Snake& snake) {
                return std::optional(QPointF(snake.settings.wallMargin, boardSide / 4.0));
            },
            [](const Snake& /*snake*/, QPointF point) { return point.x(); }};
}

/// The rim of the oldest apple's reach.
Handle appleHandle()
{
    return {"appleRadius",
            [](const Snake& snake) -> std::optional<QPointF> {
                if (snake.apples.empty() || snake.settings.rules.isWithinReach.typed) {
                    return std::nullopt;
                }
                return snake.apples.front().position -
                       QPointF(reachOf(snake.settings.appleRadius), 0);
            },
            [](const Snake& snake, QPointF point) {
                return snake.apples.empty()
                           ? snake.settings.appleRadius
                           : distanceBetween(snake.apples.front().position, point) / reachInRadii;
            }};
}

} // namespace

QString causeOf(Status status)
{
    return (status == Status::HitWall ? Text("Snake", "You hit the wall")
                                      : Text("Snake", "You bit yourself"))
        .toString();
}

Marks captions(const Snake& snake, std::optional<Cursor> pointer)
{
    const auto cursor = pointer ? std::optional(pointer->position) : std::nullopt;
    if (snake.isOver()) {
        return endCardWords(snake);
    }
    Marks marks;
    for (const Status cause : {Status::HitWall, Status::BitItself}) {
        const Contact& contact = cause == Status::HitWall ? snake.wall : snake.bite;
        if (freshness(snake, contact) > 0) {
            const bool nearTop = contact.point.y() < 100;
            marks.push_back(mark::label(contact.point + QPointF(0, nearTop ? 75 : -75),
                                        causeOf(cause), Ink::Pink));
        }
    }
    if (cursor) {
        constexpr QPointF half(12, 12);
        marks.push_back(mark::picture({*cursor - half, *cursor + half}, cursorImage(snake)));
    }
    return marks;
}

QString describe(const Snake& snake)
{
    const QString board =
        Text("Snake", "A snake of {n} segments, with its head at ({x:0}, {y:0}). Apples: {apples}. "
                      "Score: {score}.")
            .fill({{"n", snake.chain.size()},
                   {"x", snake.head().end().x()},
                   {"y", snake.head().end().y()},
                   {"apples", snake.apples.size()},
                   {"score", snake.score}});
    return snake.isOver() ? causeOf(snake.status) + ". " + board : board;
}

std::vector<Handle> handles()
{
    return {wallHandle(), appleHandle()};
}

const Segment* nearestToHead(const Snake& snake)
{
    const QPointF middle = lineOf(snake.head()).center();
    // A segment that the head crosses counts as nearer than any other.
    const auto distance = [&](const Segment& other) {
        return crosses(snake.head(), other) ? 0 : distanceBetween(middle, lineOf(other).center());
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
