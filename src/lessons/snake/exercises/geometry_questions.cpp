// Exercises on segments: where one ends, where it is dragged to, and whether two cross.
#include "core/numbers.h"
#include "lessons/snake/exercises/exercises.h"
#include "lessons/snake/explain/marks.h"

#include <array>

namespace pixelaula::snake {
namespace {

Answer answerAt(QPointF point)
{
    return {point.x(), point.y()};
}

/// Runs one tick in which the head turns by that angle.
void turn(Rehearsal<Snake>& run, double angle)
{
    const Segment& head = run.world().head();
    run.advance({eventAt("target", head.start + 2 * head.length * direction(head.angle + angle))});
}

double eitherWay(Random& random)
{
    return random.chance(0.5) ? 1 : -1;
}

/// 0 for a crossing, plus 1 if s is outside 0..1, plus 2 if t is.
int verdictOn(Meeting place)
{
    return (isCrossing(place.s, 0) ? 0 : 1) + (isCrossing(0, place.t) ? 0 : 2);
}

/// Near enough to fit in a figure, and far enough from 0 and 1 to judge by eye.
bool isPlainToSee(double part)
{
    const double fromMiddle = std::abs(part - 0.5);
    return fromMiddle < 1.2 && std::abs(fromMiddle - 0.5) > 0.17;
}

/// Curls a snake up until its head and one of its segments give that verdict.
std::pair<Rehearsal<Snake>, size_t> findMeeting(int verdict, Random& random)
{
    for (;;) {
        Rehearsal<Snake> curl(
            lesson(), quietScene({{"segments", 11}, {"segmentLength", 30}, {"speedDivisor", 2}}));
        const double way = eitherWay(random);
        for (int tick = 0; tick < 30; ++tick) {
            turn(curl, way * random.between(0.15, 0.55));
            const Chain& chain = curl.world().chain;
            for (size_t i = firstOfBody; i < chain.size(); ++i) {
                const std::optional<Meeting> place = meetingOf(chain[0], chain[i]);
                const bool steep = std::abs(sin(chain[0].angle - chain[i].angle)) > 0.6;
                if (place && steep && verdictOn(*place) == verdict && isPlainToSee(place->s) &&
                    isPlainToSee(place->t)) {
                    return {std::move(curl), i};
                }
                if (place && isCrossing(place->s, place->t)) {
                    break; // The game tests no further either.
                }
            }
        }
    }
}

} // namespace

Question askEnd(Random random)
{
    const int length = 5 * random.whole(4, 10);
    const int segments = random.whole(3, 7);
    // Their cosines and sines are exact in two decimals, so working by hand gives the card's
    // result.
    const double size = angleOf(
        random.pick(std::array<QPointF, 6>{{{24, 7}, {4, 3}, {3, 4}, {7, 24}, {-7, 24}, {-3, 4}}}));
    Rehearsal<Snake> run(
        lesson(),
        quietScene({{"segments", segments}, {"segmentLength", length}, {"speedDivisor", 1}}));
    turn(run, size * eitherWay(random));
    const Segment& head = run.world().head();

    Variables v = components("S", head.start);
    v.merge({{"L", length}, {"θ", head.angle}});
    v = workingOf(lesson(), "end", v).variables();
    v.merge({{"cos", cos(v["θ"])}, {"sin", sin(v["θ"])}});
    // Plain text has subscripts for digits only.
    v.merge(notationsOf(
        {{"x", "y"}, {"x_0", "y_0", "L", "θ"}, [](auto... in) { return endOf(in...); }}));
    const QPointF start = head.start;
    const QPointF span = head.span();
    const Qt::Alignment beyondEnd = span.y() > 0 ? Qt::AlignBottom : Qt::AlignTop;
    Marks marks = segmentMarks(head, Ink::Orange);
    marks += angleMarks(head, length / 4.0);
    marks += {mark::label(start, formatPoint(start), Ink::Plain,
                          beyondEnd ^ (Qt::AlignTop | Qt::AlignBottom)),
              mark::label(head.end(), "(x" + listSeparator() + "y)", Ink::Orange, beyondEnd)};
    QRectF paper(0, 0, 2.6 * length, 1.5 * length);
    paper.moveCenter(start + span / 2);
    return {
        .prompt =
            Text("Snake", "A segment starts at (x₀, y₀) = ({S_x}, {S_y}), is L = {L} long and has "
                          "the angle θ = {θ:4} rad, so cos θ = {cos} and sin θ = {sin}. Where is "
                          "its end? Use x = {=x} and y = {=y}, to one decimal.")
                .fill(v),
        .figure = {paper, marks},
        .labels = {"x", "y"},
        .answer = answerAt(start + span),
        .tolerance = 0.35,
        .mistakes = {{answerAt(start + span.transposed()),
                      Text("Snake", "Sine and cosine are swapped: cosine goes with x.").toString()},
                     {answerAt(start + QPointF(span.x(), -span.y())),
                      Text("Snake",
                           "Add L·sin θ with its own sign: on a screen, y grows downwards.")
                          .toString()},
                     {answerAt(span),
                      Text("Snake", "That is the way from the start to the end. Add the start.")
                          .toString()}},
        .hint =
            Text("Snake", "Multiply cos θ and sin θ by L, then add them to x and y.").toString(),
        .solution = Text("Snake", "x = {E_x=}; y = {E_y=}").fill(v),
        .showMe = {.scene = run.scene(),
                   .formulas = {"end"},
                   .subject = squareAround(QPolygonF({start, head.end()}), 0.3)}};
}

Question askJoint(Random random)
{
    constexpr double length = 40;
    Rehearsal<Snake> run(
        lesson(), quietScene({{"segments", 5}, {"segmentLength", length}, {"speedDivisor", 1}}));
    turn(run, random.between(-1.3, 1.3));
    turn(run, 0);
    turn(run, 0);
    const Segment before = run.world().chain[1];
    const double way = eitherWay(random);
    turn(run, way * random.between(0.9, 1.45));

    const QPointF goal = run.world().chain[0].start;
    const QPointF after = run.world().chain[1].start;
    const auto beside = [&](QPointF point) {
        return point + 7 * direction(angleOf(point - (before.end() + goal + before.start) / 3));
    };
    Marks marks{mark::circle(goal, length, Ink::Faint).dashed(), mark::dot(goal, Ink::Pink),
                mark::label(beside(goal), "G", Ink::Pink),
                mark::label(beside(before.start), "S", Ink::Green)};
    marks += segmentMarks(before, Ink::Green);
    const QPointF half(length, length);
    const QString where = Text("Snake", "Where the line from S to G meets the circle.").toString();
    Setup shown = run.shownAt({"drag", 1, {1}, "slid"}, {"slide"});
    shown.subject =
        QPolygonF({before.start, before.end(), goal, run.world().head().end()}).boundingRect();
    return {
        .prompt = Text("Snake", "A segment starts at S. It is dragged: it points at G, then slides "
                                "until its end lies on G. Mark its new start. The circle round G "
                                "has the segment's length as its radius.")
                      .toString(),
        .figure = {squareAround(QPolygonF({goal - half, goal + half, before.start}), 0.12), marks},
        .kind = AnswerKind::Points,
        .pointMarks =
            [goal](QPointF start) {
                return Marks{mark::line(start, goal, Ink::Blue), mark::dot(start, Ink::Blue)};
            },
        .answer = answerAt(after),
        .tolerance = 0.15 * length,
        .mistakes =
            {{answerAt(goal - before.span()),
              Text("Snake", "It slid without turning. First it points from S at G.").toString()},
             {answerAt(before.end()),
              Text("Snake", "That is where the one ahead used to start. A segment does not "
                            "follow the old path: it cuts the corner.")
                  .toString()},
             {answerAt(before.start),
              Text("Snake", "It has turned, but it must also slide: it cannot stretch.")
                  .toString()}},
        .hint = Text("Snake", "Draw the straight line from S to G.").toString(),
        .solution = where,
        .answerWords = where,
        .showMe = shown};
}

Question askCrossing(Random random)
{
    const int verdict = random.whole(0, 3);
    auto [curl, index] = findMeeting(verdict, random);
    const StepAddress tested{"bite", 1, {static_cast<int>(index)}};
    const Variables v = curl.variablesAt(tested);

    const QLineF head = lineOf(curl.world().chain[0]);
    const QLineF other = lineOf(curl.world().chain[index]);
    // Each letter stands at the end that is further from the meeting, clear of the other line.
    const auto letter = [](const QLineF& line, double part, const QString& name, Ink ink) {
        return mark::label(line.pointAt(part > 0.5 ? -0.14 : 1.14), name, ink);
    };
    const QStringList labels{Text("Snake", "Both are within 0 to 1: a bite").toString(),
                             Text("Snake", "Only s is outside 0 to 1").toString(),
                             Text("Snake", "Only t is outside 0 to 1").toString(),
                             Text("Snake", "Both are outside 0 to 1").toString()};
    const QString aboutS =
        Text("Snake", "Look at s again: does the meeting point lie on B itself?").toString();
    const QString aboutT =
        Text("Snake", "Look at t again: does the meeting point lie on A itself?").toString();
    return {
        .prompt = Text("Snake", "A is the head and B is a segment of the body. Their lines meet at "
                                "a fraction t along A and s along B, where 0 is an arrow's start "
                                "and 1 its tip. What does the crossing test find?")
                      .toString(),
        .figure = {squareAround(QPolygonF({head.p1(), head.p2(), other.p1(), other.p2(),
                                           head.pointAt(v["t"])}),
                                0.22),
                   {mark::arrow(head.p1(), head.p2(), Ink::Orange),
                    mark::arrow(other.p1(), other.p2(), Ink::Blue),
                    letter(head, v["t"], "A", Ink::Orange), letter(other, v["s"], "B", Ink::Blue)}},
        .kind = AnswerKind::Choice,
        .labels = labels,
        .answer = {1.0 * verdictOn({v["s"], v["t"]})},
        .mistakes = {{{1.0 * (verdict ^ 1)}, aboutS}, {{1.0 * (verdict ^ 2)}, aboutT}},
        .hint =
            Text("Snake", "Draw both lines on until they meet. Then look at each arrow in turn.")
                .toString(),
        .solution = "s = " + formatNumber(v["s"]) + listSeparator() +
                    "t = " + formatNumber(v["t"]) + ". " + labels[verdict],
        .showMe = curl.shownAt(tested, {"crossing", "meeting"})};
}

} // namespace pixelaula::snake
