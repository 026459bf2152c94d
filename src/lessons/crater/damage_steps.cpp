#include "core/maths.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

namespace pixelaula::crater::steps {
namespace {

const QStringList elementVariables{"n", "x", "y", "W", "H"};

Marks elementMarks(const Variables& v)
{
    return {mark::box(rectOf(v), Ink::Yellow),
            mark::label(v.point("x", "y"), QString::number(v.whole("n")), Ink::Yellow,
                        Qt::AlignLeft | Qt::AlignBottom)};
}

Step splashTest(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Item,
            .outline = outline,
            .sentence = sentence,
            .variables = {"n", "cx", "cy", "x", "y", "d", "D", "S"},
            .derive =
                [](const Variables& v) {
                    return Variables{{"D′", splashDamage(v["D"], v["d"], v["S"])}};
                },
            .marks =
                [](const Variables& v) {
                    return Marks{mark::circle(v.point("cx", "cy"), v["S"], Ink::Violet).dashed(),
                                 mark::arrow(v.point("cx", "cy"), v.point("x", "y"), Ink::Yellow)};
                },
            .formula = "splash"};
}

Step crackTest(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = {"x", "y", "n", "dx", "dy", "before"},
            .derive =
                [](const Variables& v) {
                    Variables numbers = darkening(v, crackFactor);
                    numbers.merge({{"θ", angleOf(v.point("dx", "dy"))}});
                    return numbers;
                },
            .marks = cellMarks};
}

Step sizeTest(const char* id, Text outline, Text sentence, std::vector<const Step*> items = {})
{
    return {.id = id,
            .outline = outline,
            .sentence = sentence,
            .variables = elementVariables + QStringList{"a"},
            .derive =
                [](const Variables& v) {
                    return Variables{{"A", areaOf(rectOf(v))},
                                     {"A_max", v["a"] * areaOf(pageRect)}};
                },
            .marks = elementMarks,
            .formula = "size",
            .items = std::move(items)};
}

Step holdTest(const char* id, Text outline, Text sentence, const char* formula)
{
    return {
        .id = id,
        .level = Level::Item,
        .outline = outline,
        .sentence = sentence,
        .variables = elementVariables + QStringList{"Σ", "hp", "lost", "cells", "f"},
        .derive = [](const Variables& v) { return Variables{{"f·cells", v["f"] * v["cells"]}}; },
        .marks = elementMarks,
        .formula = formula};
}

} // namespace

const Step splash{
    .id = "splash",
    .outline = Text("Crater", "Splash: measure to each element that was not hit"),
    .sentence = Text("Crater", "The blast is felt up to {S} cells from ({cx}, {cy}). Elements that "
                               "lost no cell may still take part of its damage of {D}."),
    .variables = {"cx", "cy", "D", "S"},
    .marks =
        [](const Variables& v) {
            return Marks{mark::circle(v.point("cx", "cy"), v["S"], Ink::Violet).dashed()};
        },
    .formula = "splash",
    .items = {&outOfReach, &splashed}};

const Step splashed =
    splashTest("splashed", Text("Crater", "If d < S, it takes a share"),
               Text("Crater", "The nearest point of element {n} is {d} away, within the splash, so "
                              "it will take 0.7·{D}·(1 − {d}/{S}) = {D′}."));

const Step outOfReach = splashTest("outOfReach", Text("Crater", "If d ≥ S, it feels nothing"),
                                   Text("Crater", "The nearest point of element {n} is {d} away. "
                                                  "The splash ends at {S}, so it feels nothing."));

const Step damage{
    .id = "damage",
    .outline = Text("Crater", "Damage: add it to the element's total"),
    .sentence = Text("Crater", "Element {n} has area {A}, so its hp is {hp}. It takes the damage "
                               "once: its total goes from {Σ_0} to {Σ_0} + {ΔΣ} = {Σ}."),
    .variables = elementVariables + QStringList{"k", "hp", "Σ_0", "ΔΣ"},
    .derive =
        [](const Variables& v) {
            return Variables{{"A", areaOf(rectOf(v))}, {"Σ", v["Σ_0"] + v["ΔΣ"]}};
        },
    .marks = elementMarks,
    .formula = "hp"};

const Step crack{
    .id = "crack",
    .outline = Text("Crater", "Crack: on passing 30%, 55% and 80% of hp"),
    .sentence = Text("Crater", "The damage to element {n} has passed {%}% of its hp, so {i} cracks "
                               "set out from ({cx}, {cy}), each {L:1} cells long."),
    .variables = {"n", "cx", "cy", "%", "i", "L"},
    .marks =
        [](const Variables& v) {
            return Marks{mark::circle(v.point("cx", "cy"), v["L"], Ink::Yellow).dashed(),
                         mark::dot(v.point("cx", "cy"))};
        },
    .items = {&cracked, &notItsOwn}};

const Step cracked =
    crackTest("cracked", Text("Crater", "Turn a little, step, and darken the cell"),
              Text("Crater", "The crack turns to θ = {θ} and steps onto cell ({x}, {y}) of element "
                             "{n}: {before} × {m} gives {after}."));

const Step notItsOwn =
    crackTest("notItsOwn", Text("Crater", "Pass over holes and other elements"),
              Text("Crater", "The crack steps onto ({x}, {y}), which is not a solid cell of "
                             "element {n}, so it leaves no mark."));

const Step tooLarge =
    sizeTest("tooLarge", Text("Crater", "A large element never detaches"),
             Text("Crater", "Element {n} has area {A}, which is not under {A_max}. It is too large "
                            "to detach, however much damage it takes."));

const Step check = sizeTest(
    "check", Text("Crater", "A small element may detach"),
    Text(
        "Crater",
        "Element {n} has area {A}, which is under {A_max}, so it can detach. Has it taken enough?"),
    {&broken, &riddled, &holds});

const Step broken = holdTest(
    "broken", Text("Crater", "If its damage reaches its hp, it gives way"),
    Text("Crater", "Element {n} gives way: its damage of {Σ} has reached its hp of {hp}."), "");

const Step riddled =
    holdTest("riddled", Text("Crater", "If it has lost too many cells, it gives way"),
             Text("Crater", "Element {n} still has hp left, but gives way: it has lost {lost} of "
                            "{cells} cells, and the limit is {f·cells}."),
             "riddled");

const Step holds =
    holdTest("holds", Text("Crater", "Otherwise it holds"),
             Text("Crater", "Element {n} holds: its damage of {Σ} is under its hp of {hp}, and its "
                            "count of lost cells, {lost}, is under {f·cells}."),
             "riddled");

const Step detach{.id = "detach",
                  .outline = Text("Crater", "Detach: turn the element into a sprite"),
                  .sentence = Text("Crater", "Element {n} detaches. The cells that it still has "
                                             "move from the grid into a sprite of {W}×{H}."),
                  .variables = elementVariables,
                  .marks = elementMarks,
                  .items = {&lifted, &launched}};

const Step lifted{
    .id = "lifted",
    .level = Level::Cell,
    .outline = Text("Crater", "Copy each cell, and leave a hole"),
    .sentence = Text("Crater", "Cell ({x}, {y}) leaves with element {n}: its colour {before} goes "
                               "into the sprite, and the wall shows in its place."),
    .variables = {"x", "y", "n", "before"},
    .derive = [](const Variables& v) { return Variables{*darkening(v, 1).find("before")}; },
    .marks = cellMarks};

const Step launched{
    .id = "launched",
    .level = Level::Item,
    .outline = Text("Crater", "Throw it away from the impact"),
    .sentence = Text("Crater", "With area {A}, element {n} flies away from the impact at {v:1} "
                               "cells/s, plus 60 upwards, and spins at {ω} rad/s."),
    .variables = {"n", "cx", "cy", "v_x", "v_y", "ω", "A", "P"},
    .derive = [](const Variables& v) { return Variables{{"v", launchSpeed(v["P"], v["A"])}}; },
    .marks =
        [](const Variables& v) {
            return Marks{mark::arrow(v.point("cx", "cy"),
                                     v.point("cx", "cy") + v.point("v_x", "v_y") / 3, Ink::Orange)};
        },
    .formula = "launch"};

} // namespace pixelaula::crater::steps
