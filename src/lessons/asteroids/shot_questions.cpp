// Questions about one asteroid and one shot.
#include "core/maths.h"
#include "core/numbers.h"
#include "lesson/timeline.h"
#include "lessons/asteroids/diagrams.h"
#include "lessons/asteroids/heading.h"
#include "lessons/asteroids/questions.h"
#include "lessons/asteroids/rules.h"

namespace pixelaula::asteroids {
namespace {

Event asteroidEvent(QPointF position, double radius, double rotation)
{
    return {"asteroid",
            {{"x", position.x()}, {"y", position.y()}, {"radius", radius}, {"rotation", rotation}}};
}

/// Where a shot is after the tick in which a resting ship fires it.
QPointF firstShotPlace(double rotation)
{
    return shipHome + headingOf(rotation) * Settings().shotSpeed;
}

/// The ship fires at that rotation, and a resting asteroid lies `offset` from the shot.
Scene shotScene(double rotation, QPointF offset, double radius)
{
    const QPointF target = firstShotPlace(rotation);
    return {.lesson = lesson().id,
            .params = {{"asteroidSpeed", 0}},
            .events = {{"aim", {{"x", target.x()}, {"y", target.y()}}},
                       {"fire"},
                       asteroidEvent(target + offset, radius, 0)}};
}

Space worldAfter(const Scene& scene)
{
    return worldAtEnd<Space>(lesson(), scene);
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
    const Scene scene{.lesson = lesson().id,
                      .params = {{"asteroidSpeed", speed}},
                      .events = {asteroidEvent(from, 10, rotation)}};
    const QPointF to = worldAfter(scene).asteroids.front().position;
    const QPointF move = to - from;
    const Variables v{{"x", from.x()},  {"y", from.y()},  {"θ", rotation},           {"v", speed},
                      {"dx", move.x()}, {"dy", move.y()}, {"to", formatPoint(to, 1)}};
    Marks marks = dial({}, 60);
    marks += {mark::arrow({}, headingOf(rotation) * 60, Ink::Blue), mark::dot({})};
    return {.prompt = Text("Asteroids", "An asteroid at ({x}, {y}) has rotation θ = {θ}° and speed "
                                        "v = {v}. One move adds v·cos(θ − 90°) to x and v·sin(θ − "
                                        "90°) to y. Where is it after one move? Give one decimal.")
                          .fill(v),
            .figure = {{-135, -90, 270, 180}, marks},
            .labels = {"x", "y"},
            .answer = {to.x(), to.y()},
            .tolerance = 0.11,
            .mistakes =
                {{coordinates(QList{from + headingOf(rotation + 90) * speed}),
                  Text("Asteroids",
                       "You left out the − 90°. A rotation of 0° points up, not to the right.")
                      .toString()},
                 {{to.x(), from.y() - move.y()},
                  Text("Asteroids", "Your y went the wrong way. On a canvas, y grows downwards.")
                      .toString()},
                 {coordinates(QList{move}),
                  Text("Asteroids", "That is the move itself. Now add it to the starting position.")
                      .toString()}},
            .hint = Text("Asteroids",
                         "Subtract 90° first, and check that your calculator is set to degrees.")
                        .toString(),
            .solution = Text("Asteroids", "({x}, {y}) + ({dx}, {dy}) ≈ {to}").fill(v),
            .showMe = shownAt(scene, {"asteroid", 1, {0}, "moved"}, "move")};
}

Question askGap(Random random)
{
    const QPoint sides = random.pick(
        std::array<QPoint, 6>{{{9, 12}, {12, 16}, {5, 12}, {8, 15}, {15, 20}, {10, 24}}});
    const QPoint turned = random.chance(0.5) ? sides : sides.transposed();
    const QPointF offset(random.chance(0.5) ? turned.x() : -turned.x(), -turned.y());
    const double radius = length(offset) + random.pick(std::array{-8, -7, -6, -5, -1, 2, 3});
    const Scene scene = shotScene(0, offset, radius);
    const QPointF shot = firstShotPlace(0);
    const double shotRadius = Settings().shotRadius;
    const double gap = gapBetween(offset, radius, shotRadius);
    const Variables v{{"a", formatPoint(shot + offset)},
                      {"s", formatPoint(shot)},
                      {"r", radius},
                      {"r_s", shotRadius},
                      {"dx", std::abs(offset.x())},
                      {"dy", std::abs(offset.y())},
                      {"g", gap}};
    return {
        .prompt =
            Text("Asteroids",
                 "An asteroid of radius {r} is at {a}, and a shot of radius {r_s} is at {s}. Work "
                 "out the gap g = √(dx² + dy²) − (sum of the radii). It is negative if they touch.")
                .fill(v),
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
              Text("Asteroids", "You added dx and dy. The straight distance is √(dx² + dy²).")
                  .toString()}},
        .hint = Text("Asteroids", "Subtract the coordinates to get dx and dy, then use Pythagoras.")
                    .toString(),
        .solution = Text("Asteroids", "√({dx}² + {dy}²) − ({r} + {r_s}) = {g}").fill(v),
        .showMe = shownAt(scene, {"asteroid", 1, {0}, touches(gap) ? "hit" : "missed"}, "touch")};
}

Question askOutcome(Random random)
{
    enum Outcome { Misses, Splits, Vanishes };
    const int radius = random.whole(6, 16);
    const int minRadius = radius + random.pick(std::array{-4, -2, 2, 3});
    const int distance = radius + random.pick(std::array{-2, 1, 1, 2, 4, 5});
    Scene scene = shotScene(0, QPointF(0, -distance), radius);
    scene.params["minRadius"] = minRadius;
    const Space world = worldAfter(scene);
    const Outcome outcome =
        world.score == 0 ? Misses : (world.asteroids.empty() ? Vanishes : Splits);
    const double shotRadius = world.settings.shotRadius;
    const Variables v{{"d", distance},
                      {"r", radius},
                      {"r_s", shotRadius},
                      {"r_min", minRadius},
                      {"g", gapBetween(QPointF(0, distance), radius, shotRadius)}};

    Question question{
        .prompt = Text("Asteroids",
                       "The centres of a shot (radius {r_s}) and an asteroid (radius {r}) are {d} "
                       "apart. They touch if the distance minus both radii is below 0. An asteroid "
                       "that is hit splits only if its radius is over {r_min}. What happens?")
                      .fill(v),
        .kind = AnswerKind::Choice,
        .labels = {Text("Asteroids", "The shot misses").toString(),
                   Text("Asteroids", "The asteroid splits").toString(),
                   Text("Asteroids", "The asteroid vanishes").toString()},
        .answer = {static_cast<double>(outcome)},
        .hint = Text("Asteroids", "First work out the gap. Only after a hit does the size matter.")
                    .toString(),
        .showMe = outcome == Misses
                      ? shownAt(scene, {"asteroid", 1, {0}, "missed"}, "touch")
                      : shownAt(scene, {outcome == Splits ? "split" : "crumble"}, "splits")};
    question.solution =
        Text("Asteroids", "{d} − ({r} + {r_s}) = {g}").fill(v) + " → " + question.labels[outcome];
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
    const Space world = worldAfter(scene);
    for (int k = 0; k < n; ++k) {
        right << world.asteroids[k].heading * ring;
        rotations << formatDegrees(world.asteroids[k].rotation);
        fromZero << headingOf(fragmentRotation(0, k, 360, n)) * ring;
        halfTurn << headingOf(fragmentRotation(rotation, k, 180, n)) * ring;
    }
    Marks marks = dial({}, ring);
    marks +=
        {mark::arrow(headingOf(rotation) * -42, headingOf(rotation) * -12, Ink::Yellow).dashed(),
         mark::circle({}, 10, Ink::Orange).filled()};
    return {
        .prompt =
            Text("Asteroids", "A shot with rotation {θ}° (the dashed arrow) splits an asteroid in "
                              "{n}. Fragment k = 0, 1, … gets the rotation {θ}° + k·360°/{n}. Mark "
                              "where each fragment will cross the ring. Its marks are 15° apart.")
                .fill({{"θ", rotation}, {"n", n}}),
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
                           "You shared out only half a turn. The fragments share all 360°.")
                          .toString()}},
        .hint = Text("Asteroids", "Start at the shot's rotation and go clockwise in equal steps. "
                                  "Past 360°, subtract 360°.")
                    .toString(),
        .solution = rotations.join(listSeparator()),
        .showMe = shownAt(scene, {"split", 1, {1}, "fragment"}, "fan")};
}

} // namespace pixelaula::asteroids
