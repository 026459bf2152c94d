#include "lessons/snake/marks.h"
#include "lessons/snake/steps.h"

namespace pixelaula::snake::steps {
namespace {

Variables withFarWall(const Variables& v)
{
    return {{"max", boardSide - v["m"]}};
}

Marks wallMarks(const Variables& v)
{
    const double m = v["m"];
    return {mark::box({m, m, boardSide - 2 * m, boardSide - 2 * m}, Ink::Pink).dashed(),
            spotlight(v.point("x", "y")), mark::dot(v.point("x", "y"), Ink::Orange)};
}

Step wallOutcome(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .variables = {"i", "x", "y", "m"},
            .derive = withFarWall,
            .marks = wallMarks,
            .formula = "wall"};
}

QLineF reportedHead(const Variables& v)
{
    return {v.point("x1", "y1"), v.point("x2", "y2")};
}

QLineF reportedOther(const Variables& v)
{
    return {v.point("x3", "y3"), v.point("x4", "y4")};
}

Step biteOutcome(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .variables = {"i", "x1", "y1", "x2", "y2", "x3", "y3", "x4", "y4", "s", "t"},
            .marks =
                [](const Variables& v) {
                    return labelledMeeting(reportedHead(v), reportedOther(v), {v["s"], v["t"]});
                },
            .formula = "crossing"};
}

constexpr Text gameEnds = Text("Snake", "Then the game ends");
constexpr Text onlyMarked = Text("Snake", "Or, in practice, it is only marked");

} // namespace

const Step wall{.id = "wall",
                .outline = Text("Snake", "Test the head's end against the wall"),
                .sentence = Text("Snake", "The head's end is at ({x}, {y}). Both numbers must stay "
                                          "between {m} and {max}."),
                .variables = {"x", "y", "m"},
                .derive = withFarWall,
                .marks = wallMarks,
                .formula = "wall",
                .items = {&clearOfWall, &inWall, &wallEnds, &wallMarked}};

const Step clearOfWall = wallOutcome(
    "clearOfWall", Text("Snake", "Within the limits: safe"),
    Text("Snake", "Both {x} and {y} lie between {m} and {max}, so the head is clear of the wall."));

const Step inWall = wallOutcome(
    "inWall", Text("Snake", "Past a limit: a hit"),
    Text("Snake", "({x}, {y}) is not within {m} to {max} on both axes: the head is in the wall."));

const Step wallEnds = wallOutcome(
    "wallEnds", gameEnds,
    Text("Snake", "The snake hit the wall at ({x}, {y}). The game and the tick end here, so no "
                  "apple can be scored any more."));

const Step wallMarked = wallOutcome(
    "wallMarked", onlyMarked,
    Text("Snake", "The snake hit the wall at ({x}, {y}). This is practice, so the place is marked "
                  "and the game goes on."));

const Step bite{
    .id = "bite",
    .outline = Text("Snake", "Test the head against each segment but the neck"),
    .sentence = Text("Snake", "The head runs from ({x1}, {y1}) to ({x2}, {y2}). Does it cross the "
                              "body? The neck always touches it, so testing starts at segment 2."),
    .variables = {"x1", "y1", "x2", "y2"},
    .marks =
        [](const Variables& v) {
            const QLineF head = reportedHead(v);
            return Marks{spotlight(head.center()), mark::arrow(head.p1(), head.p2(), Ink::Orange)};
        },
    .items = {&parallel, &missed, &crossed, &biteEnds, &biteMarked}};

const Step parallel{
    .id = "parallel",
    .level = Level::Item,
    .outline = Text("Snake", "Parallel: they never cross"),
    .sentence = Text("Snake", "Segment {i} is parallel to the head. Their lines have no single "
                              "meeting point, so there is no s or t, and no bite."),
    .variables = {"i", "x1", "y1", "x2", "y2", "x3", "y3", "x4", "y4"},
    .marks = [](const Variables& v) {
        const QLineF other = reportedOther(v);
        return Marks{spotlight(other.center()), mark::arrow(other.p1(), other.p2(), Ink::Blue),
                     mark::arrow(reportedHead(v).p1(), reportedHead(v).p2(), Ink::Orange)};
    }};

const Step missed = biteOutcome(
    "missed", Text("Snake", "s or t is outside 0 to 1: a miss"),
    Text("Snake", "The lines meet at s = {s} along segment {i} and t = {t} along the head. A bite "
                  "needs both between 0 and 1, so this is a miss."));

const Step crossed = biteOutcome(
    "crossed", Text("Snake", "Both are within 0 to 1: a bite"),
    Text("Snake", "The lines meet at s = {s} along segment {i} and t = {t} along the head. Both "
                  "are between 0 and 1, so the segments cross."));

const Step biteEnds = biteOutcome(
    "biteEnds", gameEnds,
    Text("Snake", "The snake bit its own segment {i}, with s = {s} and t = {t}. The game and the "
                  "tick end here."));

const Step biteMarked = biteOutcome(
    "biteMarked", onlyMarked,
    Text("Snake", "The snake bit its own segment {i}, with s = {s} and t = {t}. This is practice, "
                  "so the place is marked and the game goes on."));

} // namespace pixelaula::snake::steps
