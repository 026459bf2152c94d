#include "lessons/snake/marks.h"
#include "lessons/snake/steps.h"

#include <algorithm>

namespace pixelaula::snake::steps {
namespace {

Segment reportedSegment(const Variables& v)
{
    return {v.point("x", "y"), v["θ"], v["L"]};
}

Marks aimMarks(const Variables& v)
{
    const QPointF start = v.point("x", "y");
    const QPointF corner = start + QPointF(v["dx"], 0);
    const QPointF target = start + v.point("dx", "dy");
    return {arrivalBox(start, v["L"]), mark::line(start, corner, Ink::Blue).dashed(),
            mark::line(corner, target, Ink::Blue).dashed(), mark::dot(target, Ink::Blue)};
}

Marks turnMarks(const Variables& v)
{
    Marks marks = aimMarks(v);
    marks += angleMarks(reportedSegment(v), 0.6 * v["L"]);
    return marks += segmentMarks(reportedSegment(v), Ink::Yellow);
}

Marks dragMarks(const Variables& v)
{
    const Segment segment = reportedSegment(v);
    const QPointF goal = v.point("gx", "gy");
    const double away = std::max(24.0, 0.6 * segment.length);
    Marks marks{mark::line(segment.start, goal).dashed(), mark::circle(goal, 4, Ink::Pink),
                mark::label(segment.start + away * direction(segment.angle() - pi / 2),
                            QString::number(v.whole("i")), Ink::Yellow)};
    return marks += segmentMarks(segment, Ink::Yellow);
}

Variables withGoalOffset(const Variables& v)
{
    const QPointF offset = v.point("gx", "gy") - v.point("x", "y");
    return {{"dx", offset.x()}, {"dy", offset.y()}, {"j", v["i"] - 1}};
}

Marks spotlightMarks(const Variables& v)
{
    return {spotlight(v.point("x", "y"))};
}

} // namespace

const Step aim{
    .id = "aim",
    .outline = Text("Snake", "Aim: is the target inside the arrival box?"),
    .sentence = Text("Snake", "From the head's start, the target is {dx} across and {dy} down. The "
                              "head has arrived once both are within L = {L}."),
    .variables = {"x", "y", "dx", "dy", "L"},
    .marks = aimMarks,
    .formula = "arrival",
    .items = {&turned, &arrived}};

const Step turned{
    .id = "turned",
    .level = Level::Item,
    .outline = Text("Snake", "Not yet: point the head at the target"),
    .sentence = Text("Snake", "Not there yet, so the head turns to θ = atan2({dy}, {dx}) = {θ} "
                              "rad. Its end is now at ({ex}, {ey})."),
    .variables = {"i", "x", "y", "dx", "dy", "θ", "L"},
    .derive =
        [](const Variables& v) {
            const QPointF end = reportedSegment(v).end();
            return Variables{{"ex", end.x()}, {"ey", end.y()}};
        },
    .marks = turnMarks,
    .formula = "angle"};

const Step arrived{
    .id = "arrived",
    .level = Level::Item,
    .outline = Text("Snake", "Arrived: keep the heading"),
    .sentence = Text("Snake", "The head has reached this target, so it no longer turns. It keeps "
                              "θ = {θ} rad until there is a new one."),
    .variables = turned.variables,
    .marks = turnMarks};

const Step advance{
    .id = "advance",
    .outline = Text("Snake", "Advance the head by a part of its length"),
    .sentence = Text("Snake", "The head's start moves {L} / {k} = {v} px along the head, to ({x}, "
                              "{y}). The neck is left behind for a moment."),
    .variables = {"x", "y", "θ", "L", "k"},
    .derive =
        [](const Variables& v) {
            return Variables{{"v", length(stride(reportedSegment(v), v["k"]))}};
        },
    .marks =
        [](const Variables& v) {
            const Segment head = reportedSegment(v);
            return Marks{spotlight(head.start),
                         mark::arrow(head.start - stride(head, v["k"]), head.start, Ink::Violet)};
        },
    .formula = "advance"};

const Step rest{.id = "rest",
                .outline = Text("Snake", "Or, in practice, rest at the target"),
                .sentence =
                    Text("Snake", "In practice the head rests at its target, so its start stays at "
                                  "({x}, {y}). In a real game it would go straight on."),
                .variables = advance.variables,
                .marks = spotlightMarks};

const Step drag{.id = "drag",
                .outline = Text("Snake", "Drag each segment, from neck to tail"),
                .sentence = Text("Snake", "The head now starts at ({x}, {y}). Segments 1 to {j} "
                                          "follow in turn, each after the one ahead of it."),
                .variables = {"x", "y", "j"},
                .marks = spotlightMarks,
                .items = {&pointed, &slid}};

const Step pointed{
    .id = "pointed",
    .level = Level::Item,
    .outline = Text("Snake", "Point it at the start of the one ahead"),
    .sentence = Text("Snake", "Segment {i} turns about its own start to face the start of segment "
                              "{j}: θ = atan2({dy}, {dx}) = {θ} rad."),
    .variables = {"i", "x", "y", "gx", "gy", "θ", "L"},
    .derive = withGoalOffset,
    .marks = dragMarks,
    .formula = "angle"};

const Step slid{.id = "slid",
                .level = Level::Item,
                .outline = Text("Snake", "Slide it until its end lies there"),
                .sentence =
                    Text("Snake", "Segment {i} slides until its end is on ({gx}, {gy}). It cannot "
                                  "stretch, so its start is L = {L} behind, at ({x}, {y})."),
                .variables = pointed.variables,
                .derive = withGoalOffset,
                .marks = dragMarks,
                .formula = "slide"};

} // namespace pixelaula::snake::steps
