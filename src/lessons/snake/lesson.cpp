// The snake lesson, as data for the window.
#include "lessons/snake/description.h"
#include "lessons/snake/drawing.h"
#include "lessons/snake/shapes.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake {
namespace {

QString causeOf(Status status)
{
    return (status == Status::HitWall ? Text("Snake", "You hit the wall")
                                      : Text("Snake", "You bit yourself"))
        .toString();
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

Marks captions(const Snake& snake, std::optional<QPointF> cursor)
{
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
                if (snake.apples.empty()) {
                    return std::nullopt;
                }
                return snake.apples.front().position - QPointF(2 * snake.settings.appleRadius, 0);
            },
            [](const Snake& snake, QPointF point) {
                return snake.apples.empty()
                           ? snake.settings.appleRadius
                           : distanceBetween(snake.apples.front().position, point) / 2;
            }};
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

} // namespace

const Lesson& lesson()
{
    static const Lesson description{
        .id = "snake",
        .title = Text("Snake", "Snake"),
        .ticksPerSecond = ticksPerSecond,
        .smooth = true,
        .create = [] { return std::make_unique<Snake>(); },
        .parameters = parameters(),
        .windowParams = {{"practice", true}},
        .toolbar = {"practice"},
        .events = {{"target", {{"x"}, {"y"}}}, {"apple", {{"x"}, {"y"}}}},
        .formulas = formulas(),
        .operations = {&steps::aim, &steps::advance, &steps::rest, &steps::drag, &steps::wall,
                       &steps::bite, &steps::bodyEats, &steps::headEats, &steps::grow,
                       &steps::noSpawn, &steps::spawn},
        .howToPlay =
            Text("Snake", "Click or drag to lead the snake to the apples, or hold the arrow keys."),
        .point = point,
        .steer = steer,
        .overlays = overlays(),
        .handles = {wallHandle(), appleHandle()},
        .captions = captions,
        .describe = describe,
        .shapeAt = shapeAt,
        .facts = facts,
        .illustrations = illustrations(),
        .exercises = exercises(),
    };
    return description;
}

} // namespace pixelaula::snake
