#include "core/numbers.h"
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater::steps {

namespace {

Marks blastMarks(const Variables& v)
{
    return {mark::circle(v.point("impact"), v["S"], Ink::Violet).dashed()};
}

Marks crackMarks(const Variables& v)
{
    return {mark::circle(v.point("start"), v["L"], Ink::Yellow).dashed(),
            mark::dot(v.point("start"))};
}

Step elementVerdict(const char* id, Text outline, Text sentence,
                    const std::function<Marks(const Variables&)>& marks,
                    const QStringList& formulas)
{
    Step step = cellVerdict(id, outline, sentence, marks, formulas);
    step.level = Level::Item;
    return step;
}

} // namespace

Marks elementMarks(const Variables& v)
{
    return {mark::box(v.rect("rect"), Ink::Yellow),
            mark::label(v.rect("rect").topLeft(), QString::number(v.whole("n")), Ink::Yellow,
                        Qt::AlignLeft | Qt::AlignBottom)};
}

Marks missMarks(const Variables& v)
{
    const QLineF gap(v.point("impact"), v.point("nearest"));
    Marks marks = blastMarks(v);
    marks += elementMarks(v);
    return marks += {mark::arrow(gap.p1(), gap.p2(), Ink::Yellow),
                     mark::label(gap.center(), "d", Ink::Yellow, Qt::AlignTop)};
}

const Step splash{
    .id = "splash",
    .outline = Text("Crater", "Splash: measure to each element that was not hit"),
    .sentence = Text("Crater", "The blast is felt up to {S} cells from {impact}. Elements that "
                               "lost no cell may still take part of its damage of {D}."),
    .withOwnRule = {{{"splash"},
                     Text("Crater", "The blast at {impact} has D = {D} and S = {S}. Your rule says "
                                    "how much each element takes that lost no cell.")}},
    .marks = blastMarks,
    .items = {&outOfReach, &splashed}};

const Step splashed{
    .id = "splashed",
    .level = Level::Item,
    .outline = Text("Crater", "If its share is over 0, it takes it"),
    .sentence = Text(
        "Crater",
        "The nearest point of element {n} is {d} away, within the splash, so it will take {D′=}."),
    .marks = missMarks,
    .formulas = {"splash"},
    .isVerdict = true};

const Step outOfReach{
    .id = "outOfReach",
    .level = Level::Item,
    .outline = Text("Crater", "Otherwise it feels nothing"),
    .sentence = Text("Crater", "The nearest point of element {n} is {d} away. The splash ends at "
                               "{S}, so it feels nothing."),
    .withOwnRule = {{{"splash"},
                     Text("Crater", "The nearest point of element {n} is {d} away. Your rule gives "
                                    "{D′=}, so it feels nothing.")}},
    .marks = missMarks,
    .formulas = {"splash"},
    .isVerdict = true};

const Step damage{
    .id = "damage",
    .outline = Text("Crater", "Damage: add it to the element's total"),
    .sentence = Text("Crater", "Element {n} has area {A}, so its hp is {hp:1}. It takes {blow:1} "
                               "of damage, once: its total goes from {before:1} to {damage:1}."),
    .marks =
        [](const Variables& v) {
            Marks marks = elementMarks(v);
            return marks +=
                   {mark::label(v.rect("rect").bottomRight(), "hp " + formatFixed(v["hp"], 1),
                                Ink::Green, Qt::AlignLeft | Qt::AlignBottom)};
        },
    .formulas = {"hp", "area"}};

const Step crack{
    .id = "crack",
    .outline = Text("Crater", "Crack: each time the damage passes a share of the hp"),
    .sentence = Text("Crater",
                     "The damage to element {n} has passed {percent}% of its hp, so {walks} cracks "
                     "set out from {start}, each {L:1} cells long."),
    .marks = crackMarks,
    .items = {&cracked, &notItsOwn}};

const Step cracked =
    cellVerdict("cracked", Text("Crater", "Turn a little, step, and darken the cell"),
                Text("Crater", "The crack turns to θ = {θ} and steps onto cell {cell} of element "
                               "{n} ({kind}): {before} × {m} gives {after}."),
                cellMarks);

// It is about the crack, not the cell, so it stays out of a pixel's history.
const Step notItsOwn = elementVerdict(
    "notItsOwn", Text("Crater", "Pass over holes and other elements"),
    Text("Crater", "The crack steps onto {cell}, which is not a solid cell of element "
                   "{n} ({kind}), so it leaves no mark."),
    [](const Variables& v) {
        Marks marks = crackMarks(v);
        return marks += cellMarks(v);
    },
    {});

const Step tooLarge{
    .id = "tooLarge",
    .outline = Text("Crater", "A large element never detaches"),
    .sentence =
        Text("Crater",
             "Element {n} is too large to detach, however much damage it takes: {test=} is false."),
    .marks = elementMarks,
    .formulas = {"size"},
    .isVerdict = true};

const Step check{
    .id = "check",
    .outline = Text("Crater", "A small element may detach"),
    .sentence =
        Text("Crater", "Element {n} is small enough to detach: {test=}. Has it taken enough?"),
    .marks = elementMarks,
    .formulas = {"size"},
    .isVerdict = true,
    .items = {&broken, &riddled, &holds}};

const Step broken = elementVerdict(
    "broken", Text("Crater", "If its damage reaches its hp, it gives way"),
    Text("Crater", "Element {n} gives way: its damage of {damage:1} has reached its hp of {hp:1}."),
    elementMarks, {"hp"});

const Step riddled =
    elementVerdict("riddled", Text("Crater", "If it has lost too many cells, it gives way"),
                   Text("Crater", "Element {n} still has hp left, but gives way, because it has "
                                  "lost too many cells: {test=}."),
                   elementMarks, {"riddled"});

const Step holds =
    elementVerdict("holds", Text("Crater", "Otherwise it holds"),
                   Text("Crater", "Element {n} holds: its damage of {damage:1} is under its hp of "
                                  "{hp:1}, and it has lost only {lost} of {cells} cells."),
                   elementMarks, {"hp", "riddled"});

const Step detach{.id = "detach",
                  .outline = Text("Crater", "Detach: turn the element into a sprite"),
                  .sentence = Text("Crater", "Element {n} detaches. The cells that it still has "
                                             "move from the grid into a sprite of {rect}."),
                  .marks = elementMarks,
                  .items = {&lifted, &launched}};

const Step lifted{.id = "lifted",
                  .level = Level::Cell,
                  .outline = Text("Crater", "Copy each cell, and leave a hole"),
                  .sentence =
                      Text("Crater",
                           "Cell {cell} leaves with element {n} ({kind}): its colour {colour} goes "
                           "into the sprite, and the wall shows in its place."),
                  .marks = cellMarks};

const Step launched{
    .id = "launched",
    .level = Level::Item,
    .outline = Text("Crater", "Throw it away from the impact"),
    .sentence = Text("Crater", "With area {A}, element {n} flies away from the impact at {v:1} "
                               "cells/s, plus {hop} upwards, and spins at {spin} rad/s."),
    .marks =
        [](const Variables& v) {
            Marks marks = elementMarks(v);
            return marks += {mark::arrow(v.point("centre"),
                                         v.point("centre") + v.point("velocity") / 3, Ink::Orange)};
        },
    .formulas = {"launch"}};

} // namespace pixelaula::crater::steps
