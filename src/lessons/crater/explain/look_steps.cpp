#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater::steps {

namespace {

Marks distanceMarks(const Variables& v)
{
    return {mark::circle(centreOf(v.point("cell")), v["d"], Ink::Blue),
            mark::cell(v.point("cell"), Ink::Yellow)};
}

Marks lipMarks(const Variables& v)
{
    const QPointF cell = v.point("cell");
    const QPoint lip = lipOf(cell.toPoint(), v.whole("q"));
    Marks marks{mark::cell(lip, Ink::Blue), mark::line(centreOf(lip), centreOf(cell), Ink::Blue)};
    return marks += cellMarks(v);
}

Marks fallMarks(const Variables& v)
{
    Rules rules;
    rules.fallen.typed = ownRule(v, "fall");
    constexpr int pieces = 24;
    QPolygonF path;
    for (int i = 0; i <= pieces; ++i) {
        const double part = 1.0 * i / pieces;
        path << QPointF(std::lerp(v.point("start").x(), v["x"], part),
                        rules.fallen(v["y_0"], v["v_y"], v["g"], v["t"] * part));
    }
    const QRectF rect = v.rect("rect");
    return {mark::curve(path, Ink::Green).dashed(), mark::dot(path.last(), Ink::Green),
            mark::circle(path.last(), distanceBetween(rect.center(), rect.topLeft())).dashed()};
}

auto saying(Text words)
{
    return [words](const Variables& v, QPoint /*pixel*/) { return words.fill(v); };
}

} // namespace

const Step scorch{
    .id = "scorch",
    .outline = Text("Crater", "Scorch: measure each cell's distance to the new hole"),
    .sentence = Text("Crater", "Solid cells within {w} of what this shot carved may be "
                               "burnt. The farther out, the fewer of them darken."),
    .marks =
        [](const Variables& v) { return Marks{mark::box(v.rect("band"), Ink::Yellow).dashed()}; },
    .items = {&beyond, &charred, &sooty, &clean}};

const Step beyond = cellVerdict(
    "beyond", Text("Crater", "If d > w, leave it"),
    Text("Crater", "Cell {cell} is {d} from the hole, which is more than {w}, so it is not burnt."),
    distanceMarks);

const Step charred =
    cellVerdict("charred", Text("Crater", "If it is on the rim, char it"),
                Text("Crater", "Cell {cell} is {d} from the hole, within the rim of {rim}, so it "
                               "is charred: {before} × {m} gives {after}."),
                cellMarks);

const Step sooty =
    cellVerdict("sooty", Text("Crater", "If the soot beats the threshold, darken it"),
                Text("Crater", "Cell {cell} is {d} from the hole. Its soot {p:3} beats the "
                               "threshold {bayer:3}, so {before} × {m} gives {after}."),
                distanceMarks, {"scorch"});

const Step clean =
    cellVerdict("clean", Text("Crater", "Otherwise it stays clean"),
                Text("Crater", "Cell {cell} is {d} from the hole. Its soot {p:3} does not beat the "
                               "threshold {bayer:3}, so it keeps its colour."),
                distanceMarks, {"scorch"});

const Step shadow{
    .id = "shadow",
    .outline = Text("Crater", "Shadow: from each empty cell, look towards the light"),
    .sentence = Text("Crater", "Each empty cell of these {part} looks up and to the left. A solid "
                               "cell there blocks the light, and the wall darkens × {m}."),
    .marks =
        [](const Variables& v) { return Marks{mark::box(v.rect("part"), Ink::Yellow).dashed()}; },
    .items = {&lit, &shaded, &halfLit}};

const Step lit =
    cellVerdict("lit", Text("Crater", "If there is no lip, show the plain wall"),
                Text("Crater", "Nothing solid is {nearest} to {farthest} rows above cell {cell} "
                               "towards the light, so it shows the plain wall: {wall}."),
                cellMarks);

const Step shaded =
    cellVerdict("shaded", Text("Crater", "If a lip is near enough, shade the wall"),
                Text("Crater", "Cell {cell} has a lip {q} rows up. Its shade {p} beats the "
                               "threshold {bayer:3}, so the wall's {wall} × {m} gives {after}."),
                lipMarks, {"shadow"});

const Step halfLit =
    cellVerdict("halfLit", Text("Crater", "If the dither skips it, show the plain wall"),
                Text("Crater", "Cell {cell} has a lip {q} rows up, but its shade {p} does not beat "
                               "the threshold {bayer:3}. The wall stays {wall}."),
                lipMarks);

const Step show{
    .id = "show",
    .outline = Text("Crater", "Draw the page, then what passes over it"),
    .sentence =
        Text("Crater", "The grid is copied to the canvas. What flies is drawn on top "
                       "and changes no cell. Flying pixels: {specks}. Falling pieces: {pieces}."),
    .atPixel = saying(Text("Crater", "Its cell is copied from the grid to the canvas.")),
    .items = {&heat, &fall, &specks, &bar}};

const Step heat{
    .id = "underHeat",
    .level = Level::Item,
    .outline = Text("Crater", "Embers and the flash glow"),
    .sentence =
        Text("Crater", "The flash and the embers are drawn for this frame only. Embers: {embers}."),
    .atPixel = saying(Text("Crater", "An ember or the flash glows on it, for this frame only."))};

const Step fall{
    .id = "fall",
    .level = Level::Item,
    .outline = Text("Crater", "Work out where each piece has fallen to"),
    .sentence = Text("Crater", "Element {n} came off {t} s ago, at {start}. Its throw "
                               "and gravity have taken it to y = {y=}."),
    .withOwnRule =
        {{{"fall"},
          Text("Crater",
               "Element {n} came off {t} s ago, at {start}. Your rule has taken it to y = {y=}.")}},
    .marks = fallMarks,
    .formulas = {"fall"},
    .atPixel = saying(
        Text("Crater", "Element {n} ({kind}) is falling past, and covers it for this frame."))};

const Step specks{.id = "underSpeck",
                  .level = Level::Item,
                  .outline = Text("Crater", "Debris, sparks and dust fly past"),
                  .sentence = Text("Crater", "Each chip, spark or speck of dust takes one pixel, "
                                             "for this frame only. In the air: {specks}."),
                  .atPixel =
                      saying(Text("Crater", "A chip, a spark or a speck of dust is crossing it."))};

const Step bar{
    .id = "underBar",
    .level = Level::Item,
    .outline = Text("Crater", "Bars show the hp that is left"),
    .sentence =
        Text("Crater",
             "Element {n} has a bar, because it has taken {damage:1} of damage. Its hp is {hp:1}."),
    .marks = elementMarks};

} // namespace pixelaula::crater::steps
