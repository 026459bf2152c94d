// The steps of the ship and the shots.
#include "lessons/asteroids/explain/diagrams.h"
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids::steps {

namespace {

Marks ringRound(const Variables& v)
{
    return {mark::circle(v.point("position"), v["r"] + 3, Ink::Yellow)};
}

Marks moveMarks(const Variables& v)
{
    return {mark::circle(v.point("x", "y"), v["r"]).dashed(),
            mark::circle(v.point("position"), v["r"], Ink::Yellow),
            mark::arrow(v.point("x", "y"), v.point("x′", "y′"), Ink::Blue)};
}

} // namespace

Variables rotationInWords(const Variables& v)
{
    return {{"rotation", formatRotation(v["θ"])}};
}

const Step aim{
    .id = "aim",
    .outline = Text("Asteroids", "On a click, point the ship at it"),
    .sentence = Text("Asteroids",
                     "The click is {offset:1} away from the ship. atan2 turns that offset into the "
                     "angle {angle}°, and adding {quarterTurn}° gives the rotation {rotation}."),
    .derive =
        [](const Variables& v) {
            return Variables{{"offset", v.point("dx", "dy")},
                             {"rotation", formatRotation(v["angle"] + v["quarterTurn"])}};
        },
    .marks =
        [](const Variables& v) {
            return headingArrow(v.point("position"), v["θ"], length(v.point("dx", "dy")),
                                Ink::Green);
        }};

const Step ship{
    .id = "ship",
    .outline = Text("Asteroids", "1. Steer the ship, and move it"),
    .sentence = Text("Asteroids", "After the side keys, the ship's rotation is {θ′_0=}. After the "
                                  "up and down keys, its speed is {v′_0}; it was {v_0}."),
    .withOwnRule =
        {{{"turn"},
          Text("Asteroids",
               "By your rule, the ship's rotation is {θ′_0}°. Its speed is {v′_0}; it was {v_0}.")},
         {{"thrust"},
          Text("Asteroids", "After the side keys, the ship's rotation is {θ′_0=}. By your rule, "
                            "its speed is {v′_0}; it was {v_0}.")}},
    .marks =
        [](const Variables& v) {
            Marks marks = ringRound(v);
            return marks += headingArrow(v.point("position"), v["θ′_0"], v["r"] + 20, Ink::Green);
        },
    .formulas = {"turn", "thrust"},
    .items = {&moved, &wrappedRound}};

const Step moved{
    .id = "moved",
    .level = Level::Item,
    .outline = Text("Asteroids", "Make one move"),
    .sentence = Text("Asteroids", "At speed {v} and rotation {rotation}, one move is "
                                  "{move}. That brings the centre to {position}."),
    .withOwnRule =
        {{{"move"},
          Text("Asteroids",
               "By your rule, this move is {move}. That brings the centre to {position}.")}},
    .derive =
        [](const Variables& v) {
            return Variables{{"rotation", formatRotation(v["θ"])},
                             {"move", v.point("position") - v.point("x", "y")}};
        },
    .marks = moveMarks,
    .formulas = {"move"}};

const Step wrappedRound{
    .id = "wrapped",
    .level = Level::Item,
    .outline = Text("Asteroids", "Past an edge, wrap to the opposite one"),
    .sentence = Text("Asteroids", "The move leads to x′ = {x′} and y′ = {y′}, which is past an "
                                  "edge. So the centre wraps round to {position}."),
    .marks = moveMarks,
    .formulas = {"move", "wrap"}};

const Step fire{
    .id = "fire",
    .outline = Text("Asteroids", "2. If fire was pressed, add a shot"),
    .sentence =
        Text("Asteroids", "A shot starts at the ship with its rotation, {rotation}. Its speed is "
                          "{v} and its timer starts at {T}, so it can fly {s=} pixels."),
    .withOwnRule = {{{"move"},
                     Text("Asteroids",
                          "A shot starts at the ship with its rotation, {rotation}. Its speed is "
                          "{v} and its timer starts at {T}. Your rule decides where it goes.")}},
    .derive = rotationInWords,
    .marks =
        [](const Variables& v) {
            const QPointF start = v.point("position");
            if (ownRule(v, "move")) {
                return Marks{mark::dot(start, Ink::Yellow)};
            }
            return Marks{
                mark::arrow(start, start + headingOf(v["θ"]) * v["s"], Ink::Yellow).dashed()};
        },
    .formulas = {"reach"}};

const Step noFire{
    .id = "noFire",
    .outline = Text("Asteroids", "2. If not, add no shot"),
    .sentence = Text("Asteroids", "Fire was not pressed since the last tick, so no shot is added."),
    .marks = ringRound,
    .isVerdict = true};

const Step shots{
    .id = "shots",
    .outline = Text("Asteroids", "3. Count down and move each shot"),
    .sentence = Text(
        "Asteroids",
        "Shots in the list: {count}. Each counts down its timer, and moves if it still has time."),
    .items = {&aged, &expired, &moved, &wrappedRound}};

const Step aged{.id = "aged",
                .level = Level::Item,
                .outline = Text("Asteroids", "If the timer is 0 or more, fly on"),
                .sentence = Text(
                    "Asteroids",
                    "The timer of shot {j} drops to {timer}. That is not below 0, so it flies on."),
                .marks = ringRound,
                .isVerdict = true};

const Step expired{
    .id = "expired",
    .level = Level::Item,
    .outline = Text("Asteroids", "If the timer is below 0, remove it"),
    .sentence = Text("Asteroids", "The timer of shot {j} drops to {timer}, below 0, so the shot is "
                                  "removed. Otherwise it would wrap round for ever."),
    .withOwnRule =
        {{{"move"},
          Text("Asteroids",
               "The timer of shot {j} drops to {timer}, below 0, so the shot is removed.")}},
    .marks = ringRound,
    .isVerdict = true};

} // namespace pixelaula::asteroids::steps
