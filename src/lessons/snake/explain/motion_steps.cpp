#include "lessons/snake/explain/marks.h"
#include "lessons/snake/explain/steps.h"

namespace pixelaula::snake::steps {
namespace {

Marks aimMarks(const Variables& v)
{
    const QPointF start = v.point("S_x", "S_y");
    const QPointF corner = start + QPointF(v["dx"], 0);
    const QPointF target = start + v.point("dx", "dy");
    return {arrivalBox(start, v["L"]),
            mark::line(start, corner, Ink::Blue).dashed(),
            mark::line(corner, target, Ink::Blue).dashed(),
            mark::dot(target, Ink::Blue),
            mark::label((start + corner) / 2, "dx", Ink::Blue,
                        v["dy"] < 0 ? Qt::AlignBottom : Qt::AlignTop),
            mark::label((corner + target) / 2, "dy", Ink::Blue,
                        v["dx"] < 0 ? Qt::AlignLeft : Qt::AlignRight)};
}

/// A place for a label, square to the segment and clear of the body. `side` is 1 or −1.
QPointF beside(const Segment& segment, double part, double side)
{
    return lineOf(segment).pointAt(part) +
           max(10, 0.35 * segment.length) * direction(segment.angle + side * pi / 2);
}

Marks turnMarks(const Variables& v)
{
    const Segment head{v.point("S_x", "S_y"), v["θ"], v["L"]};
    const double awayFromArc = head.angle < 0 ? -1 : 1;
    Marks marks = angleMarks(head, 0.5 * head.length);
    marks +=
        {mark::dot(head.end(), Ink::Orange),
         mark::label(head.start + 0.65 * head.length * direction(head.angle / 2), "θ", Ink::Orange),
         mark::label(beside(head, 0, awayFromArc), "S", Ink::Yellow),
         mark::label(beside(head, 1, awayFromArc), "E", Ink::Orange)};
    return marks += segmentMarks(head, Ink::Yellow);
}

Marks dragMarks(const Variables& v, QPointF start)
{
    const Segment segment{start, v["θ_i"], v["L"]};
    const QPointF goal = v.point("goal");
    Marks marks{mark::line(start, goal).dashed(), mark::circle(goal, 4, Ink::Pink),
                mark::label(beside(segment, 0.5, 1), QString::number(v.whole("i")), Ink::Yellow),
                mark::label(beside({goal, segment.angle, segment.length}, 0, -1), "G", Ink::Pink)};
    return marks += segmentMarks(segment, Ink::Yellow);
}

Marks slideMarks(const Variables& v)
{
    return dragMarks(v, v.point("x′_i", "y′_i"));
}

Variables withGoal(const Variables& v)
{
    return components("G", v.point("goal"));
}

auto spotlightOn(const char* point)
{
    return [point](const Variables& v) { return Marks{spotlight(v.point(point))}; };
}

} // namespace

const Step aim{.id = "aim",
               .outline = Text("Snake", "Aim: is the target inside the arrival box?"),
               .sentence = Text("Snake",
                                "From the head's start to the target, dx = {dx} and dy = {dy}. The "
                                "head has arrived once neither is further from 0 than L = {L}."),
               .marks = aimMarks,
               .formulas = {"arrival"},
               .items = {&turned, &arrived}};

const Step turned{
    .id = "turned",
    .level = Level::Item,
    .outline = Text("Snake", "Not yet: aim the head"),
    .sentence = Text("Snake", "Not there yet, so the head faces the target. Its angle was "
                              "{θ_0}, and is now θ = {θ} rad. Its end is at ({E_x}, {E_y})."),
    .withOwnRule = {{{"heading"},
                     Text("Snake", "Not there yet. The head's angle was {θ_0}, and your rule makes "
                                   "it θ = {θ} rad. Its end is at ({E_x}, {E_y}).")}},
    .marks = turnMarks,
    .formulas = {"heading", "end"}};

const Step arrived{
    .id = "arrived",
    .level = Level::Item,
    .outline = Text("Snake", "Arrived: settle the head's angle"),
    .sentence = Text("Snake", "The head has reached this target, so it no longer turns. It keeps "
                              "θ = {θ} rad until there is a new one."),
    .withOwnRule = {{{"heading"},
                     Text("Snake", "The head has reached this target, so q = 1. Its angle was "
                                   "{θ_0}, and your rule makes it θ = {θ} rad.")}},
    .marks = turnMarks,
    .formulas = {"heading", "end"}};

const Step advance{
    .id = "advance",
    .outline = Text("Snake", "Advance the head"),
    .sentence = Text("Snake", "The head's start moves {v=} px along the head, to "
                              "{start}. The neck is left behind for a moment."),
    .withOwnRule = {{{"advance"},
                     Text("Snake", "Your rule gives v = {v=}. The head's start moves that many px "
                                   "along the head, to {start}.")}},
    .marks =
        [](const Variables& v) {
            return Marks{spotlight(v.point("start")),
                         mark::arrow(v.point("from"), v.point("start"), Ink::Violet)};
        },
    .formulas = {"advance"}};

const Step rest{.id = "rest",
                .outline = Text("Snake", "Or, in practice, rest at the target"),
                .sentence =
                    Text("Snake", "In practice the head rests at its target, so its start stays at "
                                  "{start}. In a real game it would keep moving."),
                .marks = spotlightOn("start"),
                .isVerdict = true};

const Step drag{.id = "drag",
                .outline = Text("Snake", "Drag each segment, from neck to tail"),
                .sentence = Text("Snake", "The head now starts at {lead}. Segments 1 to {last} "
                                          "follow in turn, each after the one ahead of it."),
                .marks = spotlightOn("lead"),
                .items = {&pointed, &slid}};

const Step pointed{
    .id = "pointed",
    .level = Level::Item,
    .outline = Text("Snake", "Turn it about its own start"),
    .sentence = Text("Snake", "Segment {i} turns about its own start to face the "
                              "start of segment {j}. Its angle becomes {θ_i=} rad."),
    .withOwnRule =
        {{{"angle"},
          Text("Snake",
               "Segment {i} turns about its own start. Your rule gives it the angle {θ_i=} rad.")}},
    .derive =
        [](const Variables& v) {
            Variables more = withGoal(v);
            more.merge(
                {{"x_i", v.point("start").x()}, {"y_i", v.point("start").y()}, {"j", v["i"] - 1}});
            return more;
        },
    .marks = [](const Variables& v) { return dragMarks(v, v.point("start")); },
    .formulas = {"angle", "slide"}};

const Step slid{.id = "slid",
                .level = Level::Item,
                .outline = Text("Snake", "Slide it until it joins the one ahead"),
                .sentence =
                    Text("Snake", "Segment {i} slides until its end is on {goal}. It cannot "
                                  "stretch, so its start is L = {L} behind, at ({x′_i}, {y′_i})."),
                .derive = withGoal,
                .marks = slideMarks,
                .formulas = {"slide"}};

const Step grow{
    .id = "grow",
    .outline = Text("Snake", "After a meal, work out the new length"),
    .sentence = Text("Snake", "Apples eaten in this tick: {a}. Each adds {g} to the "
                              "chain, which goes from {n_1} to {n_2} segments."),
    .withOwnRule = {{{"growth"},
                     Text("Snake", "Apples eaten in this tick: {a}. The chain had {n_1} segments, "
                                   "and your rule makes that {n_2=}.")}},
    .marks = spotlightOn("tail"),
    .formulas = {"growth"},
    .items = {&added}};

const Step added{.id = "added",
                 .level = Level::Item,
                 .outline = Text("Snake", "Add a segment straight behind the tail"),
                 .sentence =
                     Text("Snake", "New segment {i} copies the tail's angle, {θ_i} rad, and starts "
                                   "L = {L} behind it, at ({x′_i}, {y′_i}). Now it is the tail."),
                 .derive = withGoal,
                 .marks = slideMarks,
                 .formulas = {"growth", "slide"}};

} // namespace pixelaula::snake::steps
