// The steps of the waves, the collision tests and the fragments.
#include "core/numbers.h"
#include "lessons/asteroids/explain/diagrams.h"
#include "lessons/asteroids/explain/explain.h"
#include "lessons/asteroids/explain/steps.h"

namespace pixelaula::asteroids::steps {

namespace {

Marks outlineMarks(const Variables& v)
{
    return {mark::circle(v.point("centre"), v["r"], Ink::Orange)};
}

/// An asteroid against a shot, or against the ship.
Step testStep(const char* id, Kind other, Text outline, Text sentence)
{
    const bool isShip = other == Kind::Ship;
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .marks =
                [=](const Variables& v) {
                    const QPointF centre = v.point("centre");
                    const QPointF offset = v.point("dx", "dy");
                    Marks marks = twoCircles(centre, offset, v["r"], v[radiusSymbol(other)],
                                             isShip ? Ink::Green : Ink::Yellow);
                    // On the long side of the triangle, and outside it.
                    const Qt::Alignment side = (offset.x() < 0 ? Qt::AlignRight : Qt::AlignLeft) |
                                               (offset.y() < 0 ? Qt::AlignTop : Qt::AlignBottom);
                    return marks += {mark::label(centre + offset / 2, "d = " + formatNumber(v["d"]),
                                                 Ink::Blue, side)};
                },
            .formulas = {isShip ? "crash" : "touch"},
            .isVerdict = true};
}

} // namespace

const Step wave{
    .id = "wave",
    .outline = Text("Asteroids", "4. If no asteroid is left, send a wave"),
    .sentence = Text("Asteroids", "The list of asteroids is empty, so a wave of {N} with radius "
                                  "{R} starts at {start}, just off the canvas."),
    .derive =
        [](const Variables& v) { return Variables{{"m", generationsOf(waveOf(v)).size() - 1}}; },
    .marks =
        [](const Variables& v) {
            return Marks{mark::arrow({30, 30}, v.point("start") / -10, Ink::Orange)};
        },
    .formulas = {"wave"},
    .isVerdict = true,
    .items = {&spawned}};

const Step spawned{
    .id = "spawned",
    .level = Level::Item,
    .outline = Text("Asteroids", "Give each a random rotation"),
    .sentence = Text("Asteroids", "Asteroid {i} gets the rotation {θ}°, drawn at random from 0 to "
                                  "{lastRotation}. It will keep that course until it is hit."),
    .withOwnRule = {{{"move"},
                     Text("Asteroids", "Asteroid {i} gets the rotation {θ}°, drawn at random from "
                                       "0 to {lastRotation}. Your rule decides where it goes.")}},
    .marks = [](const Variables& v) { return headingArrow({45, 45}, v["θ"], 22, Ink::Orange); }};

const Step noWave{
    .id = "noWave",
    .outline = Text("Asteroids", "4. If some are left, wait"),
    .sentence = Text("Asteroids",
                     "Asteroids in the list: {count}. A new wave comes only when it is empty."),
    .isVerdict = true};

const Step asteroid{
    .id = "asteroid",
    .outline = Text("Asteroids", "5. Move each asteroid, and test the shots"),
    .sentence =
        Text("Asteroids", "It is the turn of asteroid {i}, of radius {r}. It moves, and is then "
                          "tested against the shots, oldest first. Shots to test: {shots}."),
    .marks =
        [](const Variables& v) {
            Marks marks{mark::circle(v.point("x", "y"), v["r"], Ink::Orange)};
            return marks += headingArrow(v.point("x", "y"), v["θ"], v["r"] + 12, Ink::Blue);
        },
    .formulas = {"move"},
    .items = {&moved, &wrappedRound, &missed, &hit}};

const Step missed = testStep(
    "missed", Kind::Shot, Text("Asteroids", "If the gap is 0 or more, try the next shot"),
    Text("Asteroids",
         "Shot {number} misses: the centres are {d} apart, and the gap {g=} is not below 0."));

const Step hit =
    testStep("hit", Kind::Shot, Text("Asteroids", "If the gap is below 0, remove both and stop"),
             Text("Asteroids", "Shot {number} hits: the centres are {d} apart, and the gap {g=} is "
                               "below 0. Both are removed, and the score grows."));

const Step split{
    .id = "split",
    .outline = Text("Asteroids", "If it was big enough, split it"),
    .sentence =
        Text("Asteroids", "Its radius {r} is over {r_min}, so it splits in {n}. Each fragment has "
                          "the radius {r′=}, and starts where the asteroid was."),
    .marks =
        [](const Variables& v) {
            const QPointF centre = v.point("centre");
            const QPointF way = headingOf(v["θ"]);
            return Marks{
                outlineMarks(v).front().dashed(), mark::circle(centre, v["r′"], Ink::Pink),
                mark::arrow(centre - way * (v["r"] + 18), centre - way * v["r"], Ink::Yellow)};
        },
    .formulas = {"splits", "shrink"},
    .isVerdict = true,
    .items = {&fragment}};

const Step fragment{
    .id = "fragment",
    .level = Level::Item,
    .outline = Text("Asteroids", "Add fragment k, and give it a rotation"),
    .sentence =
        Text("Asteroids", "Fragment {k} gets the rotation {θ_k=}, and points at {heading}. It "
                          "joins the end of the list, and first moves in the next tick."),
    .derive = [](const Variables& v) { return Variables{{"heading", formatDegrees(v["θ_k"])}}; },
    .marks =
        [](const Variables& v) {
            Marks marks{mark::circle(v.point("centre"), v["r′"], Ink::Orange)};
            return marks += headingArrow(v.point("centre"), v["θ_k"], v["r′"] + 22, Ink::Pink);
        },
    .formulas = {"fan", "splits"}};

const Step crumble{.id = "crumble",
                   .outline = Text("Asteroids", "If it was too small, leave nothing"),
                   .sentence = Text("Asteroids", "Its radius {r} is not over {r_min}, so it leaves "
                                                 "no fragments. This is what lets a wave end."),
                   .marks = outlineMarks,
                   .formulas = {"splits"},
                   .isVerdict = true};

const Step crash{.id = "crash",
                 .outline = Text("Asteroids", "If the ship can crash, test each asteroid"),
                 .sentence = Text("Asteroids", "The ship is a circle too, of radius {r_0}, and is "
                                               "tested against each asteroid. Lives left: {L′}."),
                 .marks =
                     [](const Variables& v) {
                         return Marks{mark::circle(v.point("ship"), v["r_0"], Ink::Green)};
                     },
                 .formulas = {"lives"},
                 .items = {&safe, &crashed}};

const Step safe = testStep(
    "safe", Kind::Ship, Text("Asteroids", "If the gap is 0 or more, the ship is safe"),
    Text("Asteroids", "Asteroid {number} is clear of the ship: the gap {g=} is not below 0."));

const Step crashed = testStep(
    "crashed", Kind::Ship, Text("Asteroids", "If the gap is below 0, lose a life"),
    Text("Asteroids", "Asteroid {number} touches the ship: the gap {g=} is below 0. A life is "
                      "lost; if one is left, a shielded ship starts in the middle."));

} // namespace pixelaula::asteroids::steps
