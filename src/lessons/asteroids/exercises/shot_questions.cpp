// Questions about one asteroid and one shot.
#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/asteroids/exercises/exercises.h"
#include "lessons/asteroids/explain/diagrams.h"
#include "lessons/asteroids/input.h"

namespace pixelaula::asteroids {
namespace {

/// Where a shot is after the tick in which a resting ship fires it.
QPointF firstShotPlace(double rotation)
{
    return shipHome + headingOf(rotation) * Settings().shotSpeed;
}

/// The ship fires at that rotation, and a resting asteroid lies `offset` from the shot.
Scene shotScene(double rotation, QPointF offset, double radius)
{
    const QPointF target = firstShotPlace(rotation);
    return {.params = {{"asteroidSpeed", 0}},
            .events = {{"aim", {{"x", target.x()}, {"y", target.y()}}},
                       {"fire"},
                       asteroidEvent(target + offset, radius, 0)}};
}

/// Only the centres: circles drawn to scale would show whether they touch.
Figure twoCentres(QPointF offset, const QString& atAsteroid, const QString& atShot,
                  const QString& between)
{
    const QPointF end = 20 * unitOf(offset);
    return {{end / 2 - QPointF(27, 16), QSizeF(54, 32)},
            {mark::line({}, end).dashed(), mark::circle(end, 0.7, Ink::Orange).filled(),
             mark::circle({}, 0.7, Ink::Blue).filled(),
             mark::label(end - QPointF(0, 1), atAsteroid, Ink::Orange, Qt::AlignTop),
             mark::label({0, 1}, atShot, Ink::Blue, Qt::AlignBottom),
             mark::label(end / 2, between, Ink::Plain,
                         Qt::AlignRight | (end.x() < 0 ? Qt::AlignTop : Qt::AlignBottom))}};
}

Answer coordinates(const QPolygonF& points)
{
    Answer answer;
    for (const QPointF point : points) {
        answer.insert(answer.end(), {point.x(), point.y()});
    }
    return answer;
}

} // namespace

Question askMove(Random random)
{
    const int quarter = random.whole(0, 3);
    const int rotation = 90 * quarter + random.pick(std::array{20, 30, 40, 50, 60, 70});
    const int speed = random.whole(4, 10);
    const int x = random.whole(40, 260);
    const QPointF from(x, random.whole(40, 160));
    const Rehearsal<Space> run(lesson(), {.params = {{"asteroidSpeed", speed}},
                                          .events = {asteroidEvent(from, 10, rotation)}});
    const StepAddress step{"asteroid", 1, {0}, "moved"};
    const QPointF to = run.world().asteroids.front().position;
    const QPointF move = to - from;
    Variables v = run.variablesAt(step);
    v.merge({{"from", from}, {"quarterTurn", quarterTurn}});
    Marks marks = dial({}, 60);
    marks += {mark::arrow({}, headingOf(rotation) * 60, Ink::Blue), mark::dot({})};
    return {
        .prompt = Text("Asteroids",
                       "An asteroid at {from} has rotation θ = {θ}° and speed v = {v}. One move "
                       "takes it to x′ = {=x′} and y′ = {=y′}. Where is that? Give two decimals.")
                      .fill(v),
        .figure = {{-135, -90, 270, 180}, marks},
        .labels = {"x′", "y′"},
        .answer = {to.x(), to.y()},
        .tolerance = 0.11,
        .mistakes =
            {{coordinates(QList{from + headingOf(rotation + quarterTurn) * speed}),
              Text("Asteroids", "You left out the − {quarterTurn}°. A rotation of 0° points up, "
                                "not to the right.")
                  .fill(v)},
             {{to.x(), from.y() - move.y()},
              Text("Asteroids", "Your y went the wrong way. On a canvas, y grows downwards.")
                  .toString()},
             {coordinates(QList{move}),
              Text("Asteroids", "That is the move itself. Now add it to the starting position.")
                  .toString()}},
        .hint =
            Text("Asteroids",
                 "Subtract {quarterTurn}° first, and check that your calculator is set to degrees.")
                .fill(v),
        .solution = Text("Asteroids", "x′ = {x′=} and y′ = {y′=}").fill(v),
        .showMe = run.shownAt(step, {"move"})};
}

Question askGap(Random random)
{
    const QPoint sides = random.pick(
        std::array<QPoint, 6>{{{9, 12}, {12, 16}, {5, 12}, {8, 15}, {15, 20}, {10, 24}}});
    const QPoint turned = random.chance(0.5) ? sides : sides.transposed();
    const QPointF offset(random.chance(0.5) ? turned.x() : -turned.x(), -turned.y());
    const double radius = length(offset) + random.pick(std::array{-8, -7, -6, -5, -1, 2, 3});
    const Rehearsal<Space> run(lesson(), shotScene(0, offset, radius));
    const StepAddress step{"asteroid", 1, {0}, run.world().score > 0 ? "hit" : "missed"};
    Variables v = run.variablesAt(step);
    v.merge({{"shot", firstShotPlace(0)}});
    const double shotRadius = v["r_s"];
    const double gap = v["g"];
    return {
        .prompt = Text("Asteroids", "An asteroid of radius r = {r} is at {centre}, and a shot of "
                                    "radius rₛ = {r_s} is at {shot}. Their centres are d = {=d} "
                                    "apart. Work out the gap g = {=g}. They touch if {=test}.")
                      .fill(v),
        .figure =
            twoCentres(offset, formatPoint(v.point("centre")) + "   r = " + formatNumber(radius),
                       formatPoint(v.point("shot")) + "   rₛ = " + formatNumber(shotRadius), "d"),
        .labels = {"g"},
        .answer = {gap},
        .tolerance = 0.05,
        .mistakes =
            {{{length(offset)},
              Text("Asteroids",
                   "That is the distance between the centres. Now subtract both radii.")
                  .toString()},
             {{gap + shotRadius},
              Text("Asteroids", "The shot has a radius too. Subtract it as well.").toString()},
             {{offset.manhattanLength() - radius - shotRadius},
              Text("Asteroids", "You added dx and dy. The straight distance is {=d}.").fill(v)}},
        .hint = Text("Asteroids", "Subtract the coordinates to get dx and dy, then use Pythagoras.")
                    .toString(),
        .solution = Text("Asteroids", "d = {d=} and g = {g=}").fill(v),
        .showMe = run.shownAt(step, {"touch"})};
}

Question askOutcome(Random random)
{
    enum Outcome { Misses, Splits, Vanishes };
    const int radius = random.whole(6, 16);
    const int minRadius = radius + random.pick(std::array{-4, -2, 2, 3});
    const int distance = radius + random.pick(std::array{-2, 1, 1, 2, 4, 5});
    Scene scene = shotScene(0, QPointF(0, -distance), radius);
    scene.params["minRadius"] = minRadius;
    const Rehearsal<Space> run(lesson(), scene);
    const Space& world = run.world();
    const Outcome outcome =
        world.score == 0 ? Misses : (world.asteroids.empty() ? Vanishes : Splits);
    const StepAddress test{"asteroid", 1, {0}, outcome == Misses ? "missed" : "hit"};
    Variables v = run.variablesAt(test);
    v.merge({{"r_min", minRadius}});

    Question question{
        .prompt =
            Text("Asteroids",
                 "The centres of a shot (radius rₛ = {r_s}) and an asteroid (radius r = {r}) are "
                 "d = {d} apart. The gap is g = {=g}, and they touch if {=test}. An asteroid that "
                 "is hit splits only if its radius is over {r_min}. What happens?")
                .fill(v),
        .figure = twoCentres({0, -1}, "r = " + formatNumber(radius),
                             "rₛ = " + formatNumber(v["r_s"]), "d = " + formatNumber(distance)),
        .kind = AnswerKind::Choice,
        .labels = {Text("Asteroids", "The shot misses").toString(),
                   Text("Asteroids", "The asteroid splits").toString(),
                   Text("Asteroids", "The asteroid vanishes").toString()},
        .answer = {static_cast<double>(outcome)},
        .hint = Text("Asteroids", "First work out the gap. Only after a hit does the size matter.")
                    .toString(),
        .showMe = outcome == Misses
                      ? run.shownAt(test, {"touch"})
                      : run.shownAt({outcome == Splits ? "split" : "crumble"}, {"splits"})};
    question.solution = "g = " + v.at("g=").toString() + " → " + question.labels[outcome];
    for (const Outcome wrong : {Misses, Splits, Vanishes}) {
        const Text hint =
            wrong == Misses || outcome == Misses
                ? Text("Asteroids",
                       "Check the test: subtract both radii from {d}, and look at the sign.")
                : Text("Asteroids",
                       "It is a hit. Now compare the asteroid's own radius, {r}, with {r_min}.");
        if (wrong != outcome) {
            question.mistakes.push_back({{static_cast<double>(wrong)}, hint.fill(v)});
        }
    }
    return question;
}

Question askFan(Random random)
{
    constexpr double ring = 60;
    const int n = random.pick(std::array{2, 3, 3, 4, 6});
    // Never a multiple of the angle between fragments, or ignoring the shot would be right too.
    const int sector = random.whole(0, n - 1);
    const int rotation = sector * 360 / n + 15 * random.whole(1, 24 / n - 1);
    Scene scene = shotScene(rotation, headingOf(rotation) * 18, 20);
    scene.params["fragments"] = n;

    QPolygonF right;
    QPolygonF fromZero;
    QPolygonF halfTurn;
    QStringList rotations;
    const Rehearsal<Space> run(lesson(), scene);
    const StepAddress step{"split", 1, {n - 1}, "fragment"};
    const Variables v = run.variablesAt(step);
    const Space& world = run.world();
    for (int k = 0; k < n; ++k) {
        right << headingOf(world.asteroids[k].rotation) * ring;
        rotations << formatDegrees(world.asteroids[k].rotation);
        fromZero << headingOf(fragmentRotation(0, k, v["α"], n)) * ring;
        halfTurn << headingOf(fragmentRotation(rotation, k, v["α"] / 2, n)) * ring;
    }
    Marks marks = dial({}, ring);
    marks +=
        {mark::arrow(headingOf(rotation) * -42, headingOf(rotation) * -12, Ink::Yellow).dashed(),
         mark::circle({}, 10, Ink::Orange).filled()};
    return {
        .prompt =
            Text("Asteroids",
                 "A shot with rotation θ = {θ}° (the dashed arrow) splits an asteroid into n = {n} "
                 "fragments, spread over α = {α}°. Fragment k = 0, 1, … gets the rotation {=θ_k}. "
                 "Mark where each fragment will cross the ring. Its marks are 15° apart.")
                .fill(v),
        .figure = {{-115, -88, 230, 176}, marks},
        .kind = AnswerKind::Points,
        .pointMarks = [](QPointF point) { return Marks{mark::arrow({}, point, Ink::Pink)}; },
        .answer = coordinates(right),
        .tolerance = 7,
        .mistakes = {{coordinates(fromZero),
                      Text("Asteroids",
                           "You started from 0°. Fragment 0 carries on the way the shot was going.")
                          .toString()},
                     {coordinates(halfTurn),
                      Text("Asteroids",
                           "You shared out only half a turn. The fragments share all {α}°.")
                          .fill(v)}},
        .hint = Text("Asteroids", "Start at the shot's rotation and go clockwise in equal steps. "
                                  "Past 360°, subtract 360°.")
                    .toString(),
        .solution = rotations.join(listSeparator()),
        .answerWords = rotations.join(listSeparator()),
        .showMe = run.shownAt(step, {"fan"})};
}

} // namespace pixelaula::asteroids
