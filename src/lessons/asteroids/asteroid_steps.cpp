// The steps of the waves, the collision tests and the fragments.
#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/asteroids/diagrams.h"
#include "lessons/asteroids/heading.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids::steps {
namespace {

Marks outlineMarks(const Variables& v)
{
    return {mark::circle(v.point("x", "y"), v["r"], Ink::Orange)};
}

/// An asteroid against something else, whose index and radius have the names given.
struct Test {
    const char* index;
    const char* radius;
    const char* formula;
    Ink ink;
};

constexpr Test againstShot{"j", "r_s", "touch", Ink::Yellow};
constexpr Test againstShip{"i", "r_0", "crash", Ink::Green};

Step testStep(const char* id, Test test, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .variables = {test.index, "x", "y", "dx", "dy", "r", test.radius},
            .derive =
                [test](const Variables& v) {
                    const QPointF offset = v.point("dx", "dy");
                    return Variables{{"d", length(offset)},
                                     {"g", gapBetween(offset, v["r"], v[test.radius])}};
                },
            .marks =
                [test](const Variables& v) {
                    const QPointF centre = v.point("x", "y");
                    const QPointF offset = v.point("dx", "dy");
                    Marks marks = twoCircles(centre, offset, v["r"], v[test.radius], test.ink);
                    // Clear of both circles, however close they are.
                    const QPointF beside =
                        centre + QPointF(centre.x() > shipHome.x() + 50 ? -1 : 1, 0) * (v["r"] + 6);
                    return marks +=
                           {labelBeyond(centre, beside, "d = " + formatNumber(v["d"]), Ink::Blue)};
                },
            .formula = test.formula};
}

} // namespace

const Step wave{.id = "wave",
                .outline = Text("Asteroids", "4. If no asteroid is left, send a wave"),
                .sentence =
                    Text("Asteroids", "The list of asteroids is empty, so a wave of {N} with "
                                      "radius {R} starts at ({x}, {y}), just off the canvas."),
                .variables = {"x", "y", "N", "R"},
                .marks =
                    [](const Variables& v) {
                        return Marks{mark::arrow({30, 30}, v.point("x", "y") / -10, Ink::Orange)};
                    },
                .formula = "wave",
                .items = {&spawned}};

const Step spawned{
    .id = "spawned",
    .level = Level::Item,
    .outline = Text("Asteroids", "Give each a random rotation"),
    .sentence = Text("Asteroids", "Asteroid {i} gets the rotation {θ}°, drawn at random from 0 to "
                                  "359. It will keep that course until it is hit."),
    .variables = {"i", "θ"},
    .marks = [](const Variables& v) { return headingArrow({45, 45}, v["θ"], 22, Ink::Orange); }};

const Step noWave{
    .id = "noWave",
    .outline = Text("Asteroids", "4. If some are left, wait"),
    .sentence =
        Text("Asteroids", "Asteroids in the list: {m}. A new wave comes only when it is empty."),
    .variables = {"m"}};

const Step asteroid{
    .id = "asteroid",
    .outline = Text("Asteroids", "5. Move each asteroid, and test the shots"),
    .sentence =
        Text("Asteroids", "It is the turn of asteroid {i}, of radius {r}. It moves, and is then "
                          "tested against the shots, oldest first. Shots to test: {m}."),
    .variables = {"i", "x", "y", "r", "θ", "m"},
    .derive = [](const Variables& v) { return Variables{{"θ", withinOneTurn(v["θ"])}}; },
    .marks =
        [](const Variables& v) {
            Marks marks = outlineMarks(v);
            return marks += headingArrow(v.point("x", "y"), v["θ"], v["r"] + 12, Ink::Blue);
        },
    .formula = "move",
    .items = {&moved, &wrappedRound, &missed, &hit}};

const Step missed =
    testStep("missed", againstShot, Text("Asteroids", "If the gap is 0 or more, try the next shot"),
             Text("Asteroids", "Shot {j} misses: the centres are {d} apart, and {d} − ({r} + "
                               "{r_s}) = {g} is not below 0."));

const Step hit =
    testStep("hit", againstShot, Text("Asteroids", "If the gap is below 0, remove both and stop"),
             Text("Asteroids", "Shot {j} hits: the centres are {d} apart, and {d} − ({r} + {r_s}) "
                               "= {g} is below 0. Both are removed, and the score grows by 1."));

const Step split{
    .id = "split",
    .outline = Text("Asteroids", "If it was big enough, split it"),
    .sentence =
        Text("Asteroids", "Its radius {r} is over {r_min}, so it splits in {n}. Each fragment has "
                          "half the radius, {r′}, and starts where the asteroid was."),
    .variables = {"x", "y", "r", "r_min", "n", "r′", "θ"},
    .derive = [](const Variables& v) { return Variables{{"θ", withinOneTurn(v["θ"])}}; },
    .marks =
        [](const Variables& v) {
            const QPointF centre = v.point("x", "y");
            const QPointF way = headingOf(v["θ"]);
            return Marks{
                outlineMarks(v).front().dashed(), mark::circle(centre, v["r′"], Ink::Pink),
                mark::arrow(centre - way * (v["r"] + 18), centre - way * v["r"], Ink::Yellow)};
        },
    .formula = "splits",
    .items = {&fragment}};

const Step fragment{
    .id = "fragment",
    .level = Level::Item,
    .outline = Text("Asteroids", "Add fragment k, turned from the shot"),
    .sentence = Text("Asteroids",
                     "Fragment {k} gets the rotation {θ}° + {k}·{α}°/{n}, which points at {θ_k}°. "
                     "It joins the end of the list, and first moves in the next tick."),
    .variables = {"k", "x", "y", "r", "θ", "α", "n", "θ_k"},
    .derive =
        [](const Variables& v) {
            return Variables{{"θ", withinOneTurn(v["θ"])}, {"θ_k", withinOneTurn(v["θ_k"])}};
        },
    .marks =
        [](const Variables& v) {
            Marks marks = outlineMarks(v);
            return marks += headingArrow(v.point("x", "y"), v["θ_k"], v["r"] + 22, Ink::Pink);
        },
    .formula = "fan"};

const Step crumble{.id = "crumble",
                   .outline = Text("Asteroids", "If it was too small, leave nothing"),
                   .sentence = Text("Asteroids", "Its radius {r} is not over {r_min}, so it leaves "
                                                 "no fragments. This is what lets a wave end."),
                   .variables = {"x", "y", "r", "r_min"},
                   .marks = outlineMarks,
                   .formula = "splits"};

const Step crash{.id = "crash",
                 .outline = Text("Asteroids", "If the ship can crash, test each asteroid"),
                 .sentence = Text("Asteroids", "The ship is a circle too, of radius {r_0}, and is "
                                               "tested against each asteroid. Lives left: {m}."),
                 .variables = {"x", "y", "r_0", "m"},
                 .marks =
                     [](const Variables& v) {
                         return Marks{mark::circle(v.point("x", "y"), v["r_0"], Ink::Green)};
                     },
                 .items = {&safe, &crashed}};

const Step safe =
    testStep("safe", againstShip, Text("Asteroids", "If the gap is 0 or more, the ship is safe"),
             Text("Asteroids",
                  "Asteroid {i} is clear of the ship: {d} − ({r} + {r_0}) = {g} is not below 0."));

const Step crashed = testStep(
    "crashed", againstShip, Text("Asteroids", "If the gap is below 0, lose a life"),
    Text("Asteroids", "Asteroid {i} touches the ship: {d} − ({r} + {r_0}) = {g} is below 0. A life "
                      "is lost; if one is left, a shielded ship starts in the middle."));

} // namespace pixelaula::asteroids::steps
