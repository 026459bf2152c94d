#include "lessons/snake/explain/marks.h"
#include "lessons/snake/explain/steps.h"

namespace pixelaula::snake::steps {
namespace {

Variables withFarWall(const Variables& v)
{
    Variables more = components("E", v.point("E"));
    more.merge({{"far", farWall(v["m"])}});
    return more;
}

/// The limits all round, or only the place where the head is past one.
Marks wallMarks(const Variables& v)
{
    const double m = v["m"];
    Marks marks{spotlight(v.point("E")), mark::dot(v.point("E"), Ink::Orange)};
    if (!isInWall(v["E_x"], v["E_y"], m)) {
        marks.push_back(
            mark::box({QPointF(m, m), QPointF(v["far"], v["far"])}, Ink::Pink).dashed());
    }
    return marks;
}

Step wallOutcome(const char* id, Text outline, Text sentence, bool isVerdict = true)
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .derive = withFarWall,
            .marks = wallMarks,
            .formulas = {"wall"},
            .isVerdict = isVerdict};
}

QLineF reportedHead(const Variables& v)
{
    return {v.point("S"), v.point("S") + v.point("a")};
}

QLineF reportedOther(const Variables& v)
{
    const QPointF start = v.point("S") + v.point("c");
    return {start, start + v.point("b")};
}

Step biteOutcome(const char* id, Text outline, Text sentence, const QStringList& formulas,
                 bool isVerdict = true)
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .derive =
                [](const Variables& v) {
                    Variables more;
                    for (const char* arrow : {"a", "b", "c"}) {
                        more.merge(components(arrow, v.point(arrow)));
                    }
                    return more;
                },
            .marks =
                [](const Variables& v) {
                    return labelledMeeting(reportedHead(v), reportedOther(v), {v["s"], v["t"]});
                },
            .formulas = formulas,
            .isVerdict = isVerdict};
}

constexpr Text gameEnds = Text("Snake", "Then the game ends");
constexpr Text onlyMarked = Text("Snake", "Or, in practice, it is only marked");
constexpr Text missSentence =
    Text("Snake", "The lines meet at s = {s} along segment {i} and t = {t} along the head. A bite "
                  "needs both between 0 and 1, so this is a miss.");

} // namespace

const Step wall{
    .id = "wall",
    .outline = Text("Snake", "Test the head's end against the wall"),
    .sentence =
        Text("Snake",
             "The head's end is at ({E_x}, {E_y}). Both numbers must stay between {m} and {far}."),
    .derive = withFarWall,
    .marks = wallMarks,
    .formulas = {"wall"},
    .items = {&clearOfWall, &inWall, &wallEnds, &wallMarked}};

const Step clearOfWall = wallOutcome(
    "clearOfWall", Text("Snake", "Within the limits: safe"),
    Text("Snake",
         "Both {E_x} and {E_y} lie between {m} and {far}, so the head is clear of the wall."));

const Step inWall = wallOutcome(
    "inWall", Text("Snake", "Past a limit: a hit"),
    Text("Snake",
         "({E_x}, {E_y}) is not within {m} to {far} on both axes: the head is in the wall."));

const Step wallEnds =
    wallOutcome("wallEnds", gameEnds,
                Text("Snake", "The snake hit the wall at ({E_x}, {E_y}). The game and the tick end "
                              "here, so no apple can be scored any more."),
                false);

const Step wallMarked =
    wallOutcome("wallMarked", onlyMarked,
                Text("Snake", "The snake hit the wall at ({E_x}, {E_y}). This is practice, so the "
                              "place is marked and the game goes on."),
                false);

const Step bite{
    .id = "bite",
    .outline = Text("Snake", "Test the head against each segment but the neck"),
    .sentence = Text("Snake", "The head runs from {S} to {E}. Does it cross the body? The neck "
                              "always touches it, so testing starts at segment {first}."),
    .derive =
        [](const Variables& v) {
            return Variables{{"E", reportedHead(v).p2()}, {"first", firstOfBody}};
        },
    .marks =
        [](const Variables& v) {
            const QLineF head = reportedHead(v);
            return Marks{spotlight(head.center()), mark::arrow(head.p1(), head.p2(), Ink::Orange)};
        },
    .items = {&parallel, &almostParallel, &missed, &crossed, &biteEnds, &biteMarked}};

const Step parallel{
    .id = "parallel",
    .level = Level::Item,
    .outline = Text("Snake", "Parallel: they never cross"),
    .sentence = Text("Snake", "Segment {i} is parallel to the head. Their lines have no single "
                              "meeting point, so there is no s or t, and no bite."),
    .marks =
        [](const Variables& v) {
            const QLineF other = reportedOther(v);
            return Marks{spotlight(other.center()), mark::arrow(other.p1(), other.p2(), Ink::Blue),
                         mark::arrow(reportedHead(v).p1(), reportedHead(v).p2(), Ink::Orange)};
        },
    .isVerdict = true};

const Step almostParallel =
    biteOutcome("almostParallel", Text("Snake", "Almost parallel: they meet elsewhere"),
                missSentence, {"crossing"});

const Step missed = biteOutcome("missed", Text("Snake", "s or t is outside 0 to 1: a miss"),
                                missSentence, {"crossing", "meeting"});

const Step& missOf(QPointF a, QPointF b)
{
    return areAlmostParallel(a, b) ? almostParallel : missed;
}

const Step crossed = biteOutcome(
    "crossed", Text("Snake", "Both are within 0 to 1: a bite"),
    Text("Snake", "The lines meet at s = {s} along segment {i} and t = {t} along the head. Both "
                  "are between 0 and 1, so the segments cross."),
    missed.formulas);

const Step biteEnds = biteOutcome(
    "biteEnds", gameEnds,
    Text("Snake", "The snake bit its own segment {i}, with s = {s} and t = {t}. The game and the "
                  "tick end here."),
    missed.formulas, false);

const Step biteMarked = biteOutcome(
    "biteMarked", onlyMarked,
    Text("Snake", "The snake bit its own segment {i}, with s = {s} and t = {t}. This is practice, "
                  "so the place is marked and the game goes on."),
    missed.formulas, false);

} // namespace pixelaula::snake::steps
