// The steps that make one frame of the walker.
#include "core/maths.h"
#include "lessons/sheet/bench.h"
#include "lessons/sheet/explain/steps.h"

namespace pixelaula::sheet::steps {

namespace {

/// A knee bends forwards (side −1), and an elbow backwards (+1).
auto limbMarks(int side)
{
    return [side](const Variables& v) {
        const auto [root, joint, tip] =
            limbOf(v.point("root"), v.point("goal"), v["a"], v["d"], side * v["α"]);
        return Marks{mark::line(root, tip, Ink::Yellow).dashed(),
                     mark::line(root, joint, Ink::Blue),
                     mark::line(joint, tip, Ink::Blue),
                     mark::dot(root),
                     mark::dot(joint, Ink::Orange),
                     mark::dot(tip)};
    };
}

QRectF smoothCell(QPointF cell)
{
    return {cell * oversampling, QSizeF(oversampling, oversampling)};
}

/// How an `if` about one cell came out. It marks the cell in both pictures, and the neighbours on
/// those sides.
Step cellVerdict(const char* id, Text outline, Text sentence, const QList<QPointF>& sides,
                 const QStringList& formulas = {})
{
    const auto marks = [sides](const Variables& v) {
        const QPointF cell = v.point("cell");
        Marks all;
        for (const QPointF side : sides) {
            all.push_back(mark::box(smoothCell(cell + side), Ink::Blue));
        }
        const QRectF block = smoothCell(cell);
        const QPointF small = benchCells(v.whole("FR")).topLeft() + 2 * centreOf(cell);
        const QPointF way = unitOf(small - block.center());
        return all += {mark::box(block, Ink::Yellow), mark::circle(small, 3, Ink::Yellow),
                       mark::line(block.center() + way * oversampling, small - way * 3, Ink::Yellow)
                           .dashed()};
    };
    return {.id = id,
            .level = Level::OtherCell,
            .outline = outline,
            .sentence = sentence,
            .marks = marks,
            .formulas = formulas,
            .isVerdict = true};
}

Marks allCells(const Variables& v)
{
    return {mark::box(benchCells(v.whole("FR")), Ink::Yellow).dashed()};
}

const QList<QPointF> fourSides{{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

} // namespace

const Step pose{
    .id = "pose",
    .outline = Text("Sheet", "Pose the stick figure"),
    .sentence = Text("Sheet", "Frame {i} of {F} shows the walk at the angle φ = {φ=} radians. That "
                              "angle lifts the hip to h = {h}, and places the feet and the hands."),
    .withOwnRule = {{{"bob"},
                     Text("Sheet", "Frame {i} of {F} shows the walk at the angle φ = {φ=} radians. "
                                   "Your rule puts the hip at h = {h}.")}},
    .marks =
        [](const Variables& v) {
            const QPointF ground = v.point("ground");
            const QPointF dial(ground.x(), ground.y() / 2);
            const double radius = ground.y() / 4;
            return Marks{
                mark::line({0, ground.y()}, {2 * ground.x(), ground.y()}, Ink::Green).dashed(),
                mark::circle(dial, radius),
                mark::arrow(dial, dial + radius * direction(v["φ"]), Ink::Yellow)};
        },
    .formulas = {"bob", "phase"},
    .items = {&knee, &elbow}};

const Step knee{.id = "knee",
                .level = Level::Item,
                .outline = Text("Sheet", "Find a knee by the law of cosines"),
                .sentence =
                    Text("Sheet", "The ankle is {d} from the hip, and each bone is {a} long. By "
                                  "the law of cosines, the thigh turns {α} radians forwards."),
                .marks = limbMarks(-1),
                .formulas = {"knee", "foot"}};

const Step elbow{
    .id = "elbow",
    .level = Level::Item,
    .outline = Text("Sheet", "Find an elbow the same way"),
    .sentence = Text("Sheet", "The hand is {d} from the shoulder, and each bone is {a} long. By "
                              "the law of cosines, the upper arm turns {α} radians backwards."),
    .marks = limbMarks(1),
    .formulas = {"knee"}};

const Step smooth{
    .id = "smooth",
    .outline = Text("Sheet", "Draw it smoothly, and larger"),
    .sentence = Text("Sheet", "The frame is {frame}, but the figure is first drawn on {smooth} "
                              "pixels. Its {count} parts go from the back to the front."),
    .marks =
        [](const Variables& v) { return Marks{mark::box(v.rect("smooth"), Ink::Yellow).dashed()}; },
    .items = {&part}};

const Step part{.id = "part",
                .level = Level::Item,
                .outline = Text("Sheet", "Draw one part, with soft edges"),
                .sentence =
                    Text("Sheet", "Part {k} is a round-ended line of radius {radius:1}, from "
                                  "{from:0} to {to:0}. It hides what was drawn behind it."),
                .marks = [](const Variables& v) {
                    return Marks{mark::line(v.point("from"), v.point("to")),
                                 mark::circle(v.point("to"), v["radius"], Ink::Yellow).dashed()};
                }};

const Step coverage{.id = "coverage",
                    .outline = Text("Sheet", "Turn each block of samples into one cell"),
                    .sentence =
                        Text("Sheet", "Each of the {FR}×{FR} cells looks at its {perCell} samples. "
                                      "It becomes solid if their mean coverage is at least {T}."),
                    .marks = allCells,
                    .items = {&solid, &empty}};

const Step solid =
    cellVerdict("solid", Text("Sheet", "Covered enough: solid"),
                Text("Sheet", "Cell {cell} has coverage {c}, at least {T}: it is solid, with alpha "
                              "255 and the colour of most of its samples."),
                {}, {"coverage"});

const Step empty =
    cellVerdict("empty", Text("Sheet", "Covered too little: empty"),
                Text("Sheet", "Cell {cell} has coverage {c}, less than {T}: it stays empty, with "
                              "alpha 0. There is nothing in between."),
                {}, {"coverage"});

const Step light{.id = "light",
                 .outline = Text("Sheet", "Add highlight and shade"),
                 .sentence = Text("Sheet", "The light is the same in every frame. Each solid cell "
                                           "looks at the cell above it and the cell below it."),
                 .marks = allCells,
                 .items = {&highlight, &shade, &inner}};

const Step highlight =
    cellVerdict("highlight", Text("Sheet", "Nothing above: highlight"),
                Text("Sheet", "There is nothing above cell {cell}, so the light reaches it: it "
                              "takes its material's lightest colour."),
                {QPointF(0, -1)});

const Step shade = cellVerdict("shade", Text("Sheet", "Nothing below: shade"),
                               Text("Sheet", "There is nothing below cell {cell}, so it is an "
                                             "underside: it takes its material's darkest colour."),
                               {QPointF(0, 1)});

const Step inner = cellVerdict(
    "inner", Text("Sheet", "Solid above and below: no change"),
    Text("Sheet",
         "Cell {cell} has solid cells above and below it, so it keeps its material's own colour."),
    {QPointF(0, -1), QPointF(0, 1)});

const Step outline{.id = "outline",
                   .outline = Text("Sheet", "Add the outline"),
                   .sentence = Text("Sheet", "Each empty cell looks at its four neighbours: left, "
                                             "right, above and below. Corners do not count."),
                   .marks = allCells,
                   .items = {&edge, &clear}};

const Step edge =
    cellVerdict("edge", Text("Sheet", "Beside a solid cell: outline"),
                Text("Sheet", "Cell {cell} is empty and touches the figure on {n} of its 4 sides: "
                              "it becomes outline, dark purple rather than black."),
                fourSides, {"neighbours"});

const Step clear = cellVerdict(
    "clear", Text("Sheet", "No solid neighbour: transparent"),
    Text("Sheet", "None of the 4 neighbours of cell {cell} is solid, so it stays transparent."),
    fourSides, {"neighbours"});

} // namespace pixelaula::sheet::steps
