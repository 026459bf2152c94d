// The steps of the ship, the shots and the drawing.
#include "core/maths.h"
#include "lessons/asteroids/diagrams.h"
#include "lessons/asteroids/heading.h"
#include "lessons/asteroids/rules.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids::steps {
namespace {

Marks ringRound(const Variables& v)
{
    return {mark::circle(v.point("x", "y"), v["r"] + 3, Ink::Yellow)};
}

Variables moveNumbers(const Variables& v)
{
    const QPointF move = headingOf(v["θ"]) * v["v"];
    return {{"θ", withinOneTurn(v["θ"])}, {"dx", move.x()}, {"dy", move.y()}};
}

Marks moveMarks(const Variables& v)
{
    const QPointF next = v.point("x′", "y′");
    const QPointF before = next - v.point("dx", "dy");
    return {mark::circle(before, v["r"]).dashed(),
            mark::circle(v.point("x", "y"), v["r"], Ink::Yellow),
            mark::arrow(before, next, Ink::Blue)};
}

Step moveStep(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .variables = {"i", "x", "y", "r", "θ", "v", "x′", "y′"},
            .derive = moveNumbers,
            .marks = moveMarks,
            .formula = "move"};
}

Step timerStep(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .variables = {"j", "x", "y", "r", "t"},
            .marks = ringRound};
}

} // namespace

const Step aim{
    .id = "aim",
    .outline = Text("Asteroids", "On a click, point the ship at it"),
    .sentence =
        Text("Asteroids", "The click is ({dx:1}, {dy:1}) away from the ship. atan2 turns that "
                          "offset into an angle, and adding 90° gives the rotation {θ}°."),
    .variables = {"x", "y", "dx", "dy", "θ"},
    .marks = [](const Variables& v) {
        return headingArrow(v.point("x", "y"), v["θ"], length(v.point("dx", "dy")), Ink::Green);
    }};

const Step ship{
    .id = "ship",
    .outline = Text("Asteroids", "1. Steer the ship, and move it"),
    .sentence =
        Text("Asteroids", "The keys turn the ship by {Δθ}°, so it points at {θ}°. Its speed is "
                          "{v}: there is no friction, so only the up and down keys change that."),
    .variables = {"x", "y", "r", "θ", "v", "k_R", "k_L", "ω"},
    .derive =
        [](const Variables& v) {
            return Variables{{"θ", withinOneTurn(v["θ"])},
                             {"Δθ", turnFor(v["k_R"] > 0, v["k_L"] > 0, v["ω"])}};
        },
    .marks =
        [](const Variables& v) {
            Marks marks = ringRound(v);
            return marks += headingArrow(v.point("x", "y"), v["θ"], v["r"] + 20, Ink::Green);
        },
    .formula = "turn",
    .items = {&moved, &wrappedRound}};

const Step moved = moveStep("moved", Text("Asteroids", "Move along the heading"),
                            Text("Asteroids", "At speed {v} and rotation {θ}°, one move is ({dx}, "
                                              "{dy}). That brings the centre to ({x}, {y})."));

const Step wrappedRound =
    moveStep("wrapped", Text("Asteroids", "Past an edge, wrap to the opposite one"),
             Text("Asteroids", "The move ({dx}, {dy}) leads to ({x′}, {y′}), which is off the "
                               "canvas. So the centre wraps round to ({x}, {y})."));

const Step& forMove(QPointF next, QPointF position)
{
    return next.x() == position.x() && next.y() == position.y() ? moved : wrappedRound;
}

const Step fire{
    .id = "fire",
    .outline = Text("Asteroids", "2. If fire was pressed, add a shot"),
    .sentence = Text("Asteroids", "A shot starts at the ship with its rotation, {θ}°. Its speed is "
                                  "the ship's {v_0} plus {v_s}, and its timer starts at {T}."),
    .variables = {"x", "y", "θ", "v_0", "v_s", "T"},
    .derive = [](const Variables& v) { return Variables{{"θ", withinOneTurn(v["θ"])}}; },
    .marks =
        [](const Variables& v) {
            const QPointF flight = headingOf(v["θ"]) * shotReach(v["v_0"], v["v_s"], v["T"]);
            return Marks{
                mark::arrow(v.point("x", "y"), v.point("x", "y") + flight, Ink::Yellow).dashed()};
        },
    .formula = "reach"};

const Step noFire{
    .id = "noFire",
    .outline = Text("Asteroids", "2. If not, add no shot"),
    .sentence = Text("Asteroids", "Fire was not pressed since the last tick, so no shot is added."),
    .variables = {"x", "y", "r"},
    .marks = ringRound};

const Step shots{
    .id = "shots",
    .outline = Text("Asteroids", "3. Count down and move each shot"),
    .sentence = Text(
        "Asteroids",
        "Shots in the list: {m}. Each loses 1 from its timer, and moves if it still has time."),
    .variables = {"m"},
    .items = {&aged, &expired, &moved, &wrappedRound}};

const Step aged = timerStep(
    "aged", Text("Asteroids", "If the timer is 0 or more, fly on"),
    Text("Asteroids", "The timer of shot {j} drops to {t}. That is not below 0, so it flies on."));

const Step expired =
    timerStep("expired", Text("Asteroids", "If the timer is below 0, remove it"),
              Text("Asteroids", "The timer of shot {j} drops to {t}, below 0, so the shot is "
                                "removed. Otherwise it would wrap round for ever."));

const Step draw{.id = "draw",
                .outline = Text("Asteroids", "Draw the nebula, the sprites and the score"),
                .sentence =
                    Text("Asteroids", "The nebula covers the last frame. On it go the asteroids, "
                                      "the shots and the ship, and last of all the score, {S}."),
                .variables = {"S"},
                .items = {&sprite}};

const Step sprite{.id = "sprite",
                  .level = Level::Item,
                  .outline = Text("Asteroids", "Turn a frame, and scale it to its circle"),
                  .sentence =
                      Text("Asteroids",
                           "The {w}×{w} frame at ({sx}, {sy}) of the sheet is turned by {θ}° and "
                           "drawn {2r} pixels wide, to fit a circle of radius {r}."),
                  .variables = {"i", "x", "y", "2r", "θ", "sx", "sy", "w"},
                  .derive =
                      [](const Variables& v) {
                          return Variables{{"r", v["2r"] / 2}, {"θ", withinOneTurn(v["θ"])}};
                      },
                  .marks =
                      [](const Variables& v) {
                          QPolygonF square;
                          for (int corner = 0; corner <= 4; ++corner) {
                              square << v.point("x", "y") + headingOf(v["θ"] + 45 + 90 * corner) *
                                                                v["r"] * std::numbers::sqrt2;
                          }
                          return Marks{mark::curve(square, Ink::Yellow)};
                      },
                  .formula = "scale"};

} // namespace pixelaula::asteroids::steps
