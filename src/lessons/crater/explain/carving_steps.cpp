#include "lessons/crater/explain/explain.h"
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater::steps {

namespace {

Marks holeMarks(const Variables& v)
{
    Hole hole{v.point("centre"), v["r"],
              v["irr"],          v.whole("n_1"),
              v.whole("n_3"),    {v["K_1"], v["K_2"], v["φ_1"], v["φ_2"], v["φ_3"]}};
    hole.edge.typed = ownRule(v, "edge");
    return {mark::curve(outlineOf(hole), Ink::Pink), mark::dot(hole.centre)};
}

Marks edgeTestMarks(const Variables& v)
{
    Marks marks = holeMarks(v);
    return marks += {mark::line(v.point("centre"), centreOf(v.point("cell")), Ink::Blue),
                     mark::cell(v.point("cell"), Ink::Yellow)};
}

} // namespace

Step cellVerdict(const char* id, Text outline, Text sentence,
                 const std::function<Marks(const Variables&)>& marks, const QStringList& formulas)
{
    return {.id = id,
            .level = Level::Cell,
            .outline = outline,
            .sentence = sentence,
            .marks = marks,
            .formulas = formulas,
            .isVerdict = true};
}

Marks cellMarks(const Variables& v)
{
    // One cell is tiny on the whole page, so a ring leads the eye to it.
    return {mark::circle(centreOf(v.point("cell")), 4).dashed(),
            mark::cell(v.point("cell"), Ink::Yellow)};
}

const Step fire{.id = "fire",
                .outline = Text("Crater", "A shot lands"),
                .sentence =
                    Text("Crater", "{weapon} at {impact}: radius {r}, damage {D}. First it removes "
                                   "cells; then their owners take the damage."),
                .marks = [](const Variables& v) {
                    return Marks{mark::circle(v.point("impact"), v["r"], Ink::Orange).dashed(),
                                 mark::dot(v.point("impact"))};
                }};

const Step carve{
    .id = "carve",
    .outline = Text("Crater", "Carve: test each cell near the centre"),
    .sentence = Text("Crater", "Three sine waves bend a circle of radius {r}, with irr = {irr}. "
                               "Each cell around {centre} will be tested against this edge."),
    .withOwnRule = {{{"edge"},
                     Text("Crater", "Your rule gives the edge, with r = {r} and irr = {irr}. Each "
                                    "cell around {centre} will be tested against it.")}},
    .marks = holeMarks,
    .items = {&alreadyEmpty, &spared, &taken}};

const Step alreadyEmpty = cellVerdict(
    "alreadyEmpty", Text("Crater", "If it is already a hole, skip it"),
    Text("Crater", "Cell {cell} is already a hole, so there is nothing to take."), cellMarks);

const Step taken =
    cellVerdict("taken", Text("Crater", "If d ≤ R, the cell goes"),
                Text("Crater", "Cell {cell} goes: its centre is d = {d=} away, and at θ = {θ} the "
                               "edge is farther out, at {R}. Element {n} ({kind}) loses a cell."),
                edgeTestMarks, {"edge", "within", "waves"});

const Step spared = cellVerdict("spared", Text("Crater", "If d > R, the cell stays"),
                                Text("Crater", "Cell {cell} stays: its centre is d = {d=} away, "
                                               "but at θ = {θ} the edge reaches only {R}."),
                                edgeTestMarks, {"edge", "within", "waves"});

const Step tunnel{
    .id = "tunnel",
    .outline = Text("Crater", "Tunnel: follow the bullet onwards"),
    .sentence = Text("Crater", "The bullet flies on for {L=} cells past the impact, to {point}."),
    .marks =
        [](const Variables& v) {
            const QPointF impact = v.point("impact");
            // Only the end of its flight, which keeps the view close.
            return Marks{mark::line(impact + 8 * unitOf(gun - impact), impact).dashed(),
                         mark::dot(impact), mark::arrow(impact, v.point("point"), Ink::Green)};
        },
    .formulas = {"tunnel"},
    .items = {&meetsNothing, &boresOn}};

const Step boresOn = cellVerdict(
    "boresOn", Text("Crater", "If the cell there is solid, carve again"),
    Text("Crater",
         "Cell {cell} is solid, so the bullet carves a smaller hole there, of radius {r}."),
    cellMarks, {"tunnel"});

const Step meetsNothing = cellVerdict(
    "meetsNothing", Text("Crater", "If it is empty, carve nothing"),
    Text("Crater", "There is nothing solid at {cell}, so the bullet makes no hole there."),
    cellMarks, {"tunnel"});

const Step newPage{.id = "newPage",
                   .outline = Text("Crater", "Automatic fire: now and then, a new page"),
                   .sentence = Text("Crater",
                                    "After {t} s of automatic fire the page is built again: every "
                                    "cell is solid, and all damage is back to 0."),
                   .wipes = true};

} // namespace pixelaula::crater::steps
