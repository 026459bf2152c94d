#include "lessons/snake/explain/marks.h"
#include "lessons/snake/explain/steps.h"

namespace pixelaula::snake::steps {
namespace {

Marks aimMarks(const Variables& v)
{
    const QPointF start = v.point("S_x", "S_y");
    const QPointF corner = start + QPointF(v["dx"], 0);
    const QPointF target = start + v.point("dx", "dy");
    return {arrivalBox(start, v["L"]), mark::line(start, corner, Ink::Blue).dashed(),
            mark::line(corner, target, Ink::Blue).dashed(), mark::dot(target, Ink::Blue)};
}

Marks turnMarks(const Variables& v)
{
    const Segment head{v.point("S_x", "S_y"), v["θ"], v["L"]};
    Marks marks = aimMarks(v);
    marks += angleMarks(head, 0.6 * head.length);
    return marks += segmentMarks(head, Ink::Yellow);
}

Marks dragMarks(const Variables& v, QPointF start)
{
    const Segment segment{start, v["θ_i"], v["L"]};
    const QPointF goal = v.point("goal");
    const double away = max(24, 0.6 * segment.length);
    Marks marks{mark::line(start, goal).dashed(), mark::circle(goal, 4, Ink::Pink),
                mark::label(start + away * direction(segment.angle - pi / 2),
                            QString::number(v.whole("i")), Ink::Yellow)};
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

const Step aim{
    .id = "aim",
    .outline = Text("Snake", "Aim: is the target inside the arrival box?"),
    .sentence = Text("Snake", "From the head's start, the target is {dx} across and {dy} down. The "
                              "head has arrived once both are within L = {L}."),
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
    .formulas = {"angle"}};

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
