#include "core/maths.h"
#include "lessons/crater/description.h"
#include "lessons/crater/rules.h"
#include "lessons/crater/steps.h"

namespace pixelaula::crater::steps {
namespace {

const QStringList holeVariables{"cx",  "cy",  "r",   "irr", "K_1", "K_2",
                                "φ_1", "φ_2", "φ_3", "n_1", "n_3"};

Hole reportedHole(const Variables& v)
{
    return {v.point("cx", "cy"), v["r"], v["irr"], edgeOf(v), v.whole("n_1"), v.whole("n_3")};
}

Variables edgeTestNumbers(const Variables& v)
{
    const Hole hole = reportedHole(v);
    const QPointF offset = centreOf(v.point("x", "y").toPoint()) - hole.centre;
    const double theta = angleOf(offset);
    return {{"d", length(offset)},
            {"θ", theta},
            {"s", hole.wobble(direction(theta))},
            {"R", hole.limit(direction(theta))}};
}

Marks edgeTestMarks(const Variables& v)
{
    return {mark::curve(reportedHole(v).outline(), Ink::Pink),
            mark::line(v.point("cx", "cy"), centreOf(v.point("x", "y").toPoint()), Ink::Blue),
            mark::cell(v.point("x", "y"), Ink::Yellow)};
}

Step edgeTest(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = QStringList{"x", "y"} + holeVariables + QStringList{"n"},
            .derive = edgeTestNumbers,
            .marks = edgeTestMarks,
            .formula = "edge"};
}

Step boreTest(const char* id, Text outline, Text sentence)
{
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .variables = {"x", "y", "u", "r_b"},
            .derive = [](const Variables& v) { return Variables{{"r′", v["u"] * v["r_b"]}}; },
            .marks = cellMarks};
}

} // namespace

const Step fire{
    .id = "fire",
    .outline = Text("Crater", "A shot lands"),
    .sentence = Text("Crater", "{weapon} at ({cx}, {cy}): radius {r}, damage {D}. First it removes "
                               "cells; then their owners take the damage."),
    .variables = {"cx", "cy", "r", "D", "weapon"},
    .derive =
        [](const Variables& v) {
            return Variables{
                {"weapon", weaponName(static_cast<WeaponKind>(v.whole("weapon"))).toString()}};
        },
    .marks =
        [](const Variables& v) {
            return Marks{mark::circle(v.point("cx", "cy"), v["r"], Ink::Orange).dashed(),
                         mark::dot(v.point("cx", "cy"))};
        }};

const Step carve{
    .id = "carve",
    .outline = Text("Crater", "Carve: test each cell near the centre"),
    .sentence = Text("Crater", "Three sine waves bend a circle of radius {r}, with irr = {irr}. "
                               "Each cell around ({cx}, {cy}) will be tested against this edge."),
    .variables = holeVariables,
    .derive =
        [](const Variables& v) {
            return Variables{{"θ", 0}, {"s", reportedHole(v).wobble(direction(0))}};
        },
    .marks =
        [](const Variables& v) {
            return Marks{mark::curve(reportedHole(v).outline(), Ink::Pink),
                         mark::dot(v.point("cx", "cy"))};
        },
    .formula = "edge",
    .items = {&alreadyEmpty, &spared, &taken}};

const Step taken = edgeTest(
    "taken", Text("Crater", "If d ≤ R, the cell goes"),
    Text("Crater", "Cell ({x}, {y}) goes: its centre is {d} away, and at θ = {θ} the edge is "
                   "farther out, at {R}. The wall shows, and element {n} loses a cell."));

const Step spared = edgeTest("spared", Text("Crater", "If d > R, the cell stays"),
                             Text("Crater", "Cell ({x}, {y}) stays: its centre is {d} away, but at "
                                            "θ = {θ} the edge reaches only {R}."));

const Step alreadyEmpty = edgeTest(
    "alreadyEmpty", Text("Crater", "If it is already a hole, skip it"),
    Text("Crater", "Cell ({x}, {y}) is already a hole, so element {n} cannot lose it again."));

const Step tunnel{
    .id = "tunnel",
    .outline = Text("Crater", "Tunnel: follow the bullet onwards"),
    .sentence =
        Text("Crater",
             "The bullet flies on for {j}·{r_b}·{e} = {L} cells past the impact, to ({x}, {y})."),
    .variables = {"x", "y", "cx", "cy", "j", "r_b", "e"},
    .derive =
        [](const Variables& v) { return Variables{{"L", boreDistance(v["j"], v["r_b"], v["e"])}}; },
    .marks =
        [](const Variables& v) {
            return Marks{mark::line(gun, v.point("cx", "cy")).dashed(),
                         mark::arrow(v.point("cx", "cy"), v.point("x", "y"), Ink::Green)};
        },
    .formula = "tunnel",
    .items = {&meetsNothing, &boresOn}};

const Step boresOn = boreTest("boresOn", Text("Crater", "If the cell there is solid, carve again"),
                              Text("Crater", "Cell ({x}, {y}) is solid, so the bullet carves a "
                                             "smaller hole there, of radius {u}·{r_b} = {r′}."));

const Step meetsNothing = boreTest(
    "meetsNothing", Text("Crater", "If it is empty, carve nothing"),
    Text("Crater", "There is nothing solid at ({x}, {y}), so the bullet makes no hole there."));

} // namespace pixelaula::crater::steps
