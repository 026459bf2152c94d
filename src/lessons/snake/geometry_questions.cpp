// Exercises on segments: where one ends, where it is dragged to, and whether two cross.
#include "core/numbers.h"
#include "lesson/tick.h"
#include "lessons/snake/description.h"
#include "lessons/snake/marks.h"
#include "lessons/snake/questions.h"

#include <array>

namespace pixelaula::snake {
namespace {

Answer answerAt(QPointF point)
{
    return {point.x(), point.y()};
}

/// A scene that is written one tick at a time, with its world kept alongside.
struct Rehearsal {
    explicit Rehearsal(const QJsonObject& params)
        : scene(quietScene(params)), world(startWorld(lesson(), scene))
    {
    }

    [[nodiscard]] const Chain& chain() const { return static_cast<const Snake&>(*world).chain; }

    /// Runs one tick in which the head turns by that angle.
    void turn(double angle)
    {
        const Segment& head = chain().front();
        const QPointF target = head.start + 2 * head.length * direction(head.angle() + angle);
        scene.events.push_back(eventAt("target", target, world->tick));
        Trace silent;
        runTick(lesson(), world, {&scene.events.back(), 1}, silent);
        scene.ticks = world->tick;
    }

    Scene scene;
    std::unique_ptr<World> world;
};

double eitherWay(Random& random)
{
    return random.chance(0.5) ? 1 : -1;
}

/// 0 for a crossing, plus 1 if s is outside 0..1, plus 2 if t is.
int verdictOn(Meeting meeting)
{
    return (Meeting{meeting.s, 0}.isCrossing() ? 0 : 1) +
           (Meeting{0, meeting.t}.isCrossing() ? 0 : 2);
}

/// Near enough to fit in a figure, and far enough from 0 and 1 to judge by eye.
bool isPlainToSee(double part)
{
    const double fromMiddle = std::abs(part - 0.5);
    return fromMiddle < 1.2 && std::abs(fromMiddle - 0.5) > 0.17;
}

/// Curls a snake up until its head and one of its segments give that verdict.
std::pair<Rehearsal, size_t> findMeeting(int verdict, Random& random)
{
    for (;;) {
        Rehearsal curl({{"segments", 11}, {"segmentLength", 30}, {"speedDivisor", 2}});
        const double way = eitherWay(random);
        for (int tick = 0; tick < 30; ++tick) {
            curl.turn(way * random.between(0.15, 0.55));
            const Chain& chain = curl.chain();
            for (size_t i = firstOfBody; i < chain.size(); ++i) {
                const std::optional<Meeting> meeting = meetingOf(chain[0], chain[i]);
                const bool steep = std::abs(sine(chain[0].angle() - chain[i].angle())) > 0.6;
                if (meeting && steep && verdictOn(*meeting) == verdict &&
                    isPlainToSee(meeting->s) && isPlainToSee(meeting->t)) {
                    return {std::move(curl), i};
                }
                if (meeting && meeting->isCrossing()) {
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
    const double size = random.pick(std::array{0.3, 0.4, 0.5, 0.6, 1.0, 1.1, 1.2, 1.9, 2.0, 2.1});
    Rehearsal run({{"segments", segments}, {"segmentLength", length}});
    run.turn(size * eitherWay(random));
    run.scene.step = {.operation = "aim", .item = {0}};

    Variables v = numbersAt(run.scene);
    v.merge({{"cos", cosine(v["θ"])}, {"sin", sine(v["θ"])}});
    const QPointF start = v.point("x", "y");
    const QPointF span = v.point("ex", "ey") - start;
    return {
        .prompt = Text("Snake", "A segment starts at ({x}, {y}), is L = {L} long and has the angle "
                                "θ = {θ} rad, so cos θ = {cos} and sin θ = {sin}. Where is its "
                                "end? Use end = start + L·(cos θ, sin θ), to one decimal.")
                      .fill(v),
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
        .solution = Text("Snake", "({x}, {y}) + {L}·({cos}, {sin}) ≈ ({ex:1}, {ey:1})").fill(v),
        .showMe = {.scene = run.scene, .formulas = {"end"}}};
}

Question askJoint(Random random)
{
    constexpr double length = 40;
    Rehearsal run({{"segments", 5}, {"segmentLength", length}, {"speedDivisor", 1}});
    run.turn(random.between(-1.3, 1.3));
    run.turn(0);
    run.turn(0);
    const Segment before = run.chain()[1];
    const double way = eitherWay(random);
    run.turn(way * random.between(0.9, 1.45));
    run.scene.step = {.operation = "drag", .item = {1}, .kind = "slid"};

    const QPointF goal = run.chain()[0].start;
    const QPointF after = run.chain()[1].start;
    const auto beside = [&](QPointF point) {
        return point + 7 * direction(angleOf(point - (before.end() + goal + before.start) / 3));
    };
    Marks marks{mark::circle(goal, length, Ink::Faint).dashed(), mark::dot(goal, Ink::Pink),
                mark::label(beside(goal), "G", Ink::Pink),
                mark::label(beside(before.start), "S", Ink::Green)};
    marks += segmentMarks(before, Ink::Green);
    const QPointF half(length, length);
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
        .solution = Text("Snake", "Where the line from S to G meets the circle.").toString(),
        .showMe = {.scene = run.scene, .overlays = {"joints"}, .formulas = {"slide"}}};
}

Question askCrossing(Random random)
{
    const int verdict = random.whole(0, 3);
    auto [curl, index] = findMeeting(verdict, random);
    curl.scene.step = {.operation = "bite", .item = {static_cast<int>(index)}};
    const Variables v = numbersAt(curl.scene);

    const QLineF head = lineOf(curl.chain()[0]);
    const QLineF other = lineOf(curl.chain()[index]);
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
        .showMe = {.scene = curl.scene, .formulas = {"crossing"}}};
}

} // namespace pixelaula::snake
