// The steps that make one frame of the walker.
#include "core/maths.h"
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/bench.h"

namespace pixelaula::sheet::steps {
namespace {

Marks limbMarks(const Variables& v)
{
    const QPointF root = v.point("x0", "y0");
    const QPointF joint = v.point("x1", "y1");
    const QPointF tip = v.point("x2", "y2");
    return {mark::line(root, tip, Ink::Yellow).dashed(),
            mark::line(root, joint, Ink::Blue),
            mark::line(joint, tip, Ink::Blue),
            mark::dot(root),
            mark::dot(joint, Ink::Orange),
            mark::dot(tip)};
}

QRectF smoothCell(QPointF cell)
{
    return {cell * oversampling, QSizeF(oversampling, oversampling)};
}

QRectF pixelCell(const Variables& v, QPointF side = {})
{
    return {benchCells(v.whole("FR")).topLeft() + 2 * (v.point("x", "y") + side), QSizeF(2, 2)};
}

/// The cell in both pictures, and the neighbours that decide it.
auto cellMarks(const QList<QPointF>& sides = {})
{
    return [sides](const Variables& v) {
        Marks marks;
        for (const QPointF side : sides) {
            marks.push_back(mark::box(smoothCell(v.point("x", "y") + side), Ink::Blue));
        }
        return marks += {mark::box(smoothCell(v.point("x", "y")), Ink::Yellow),
                         mark::circle(pixelCell(v).center(), 3, Ink::Yellow)};
    };
}

Marks allCells(const Variables& v)
{
    return {mark::box(benchCells(v.whole("FR")), Ink::Yellow).dashed()};
}

const QStringList limbVariables{"k", "x0", "y0", "x1", "y1", "x2", "y2", "a", "d", "α"};
const QList<QPointF> fourSides{{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

} // namespace

const Step pose{
    .id = "pose",
    .outline = Text("Sheet", "Pose the stick figure"),
    .sentence = Text("Sheet", "Frame {i} of {F} shows the walk at the angle 2π·{i}/{F} = {φ} "
                              "radians. That angle places the feet and the hands."),
    .variables = {"i", "F", "φ", "x", "y"},
    .marks =
        [](const Variables& v) {
            const QPointF dial(v["x"], v["y"] / 2);
            const double radius = v["y"] / 4;
            return Marks{mark::line({0, v["y"]}, {2 * v["x"], v["y"]}, Ink::Green).dashed(),
                         mark::circle(dial, radius),
                         mark::arrow(dial, dial + radius * direction(v["φ"]), Ink::Yellow)};
        },
    .items = {&knee, &elbow}};

const Step knee{.id = "knee",
                .level = Level::Item,
                .outline = Text("Sheet", "Find a knee by the law of cosines"),
                .sentence =
                    Text("Sheet", "The ankle is {d:1} from the hip, and each bone is {a:1} long. "
                                  "By the law of cosines, the thigh turns {α} radians forwards."),
                .variables = limbVariables,
                .marks = limbMarks,
                .formula = "knee"};

const Step elbow{
    .id = "elbow",
    .level = Level::Item,
    .outline = Text("Sheet", "Find an elbow the same way"),
    .sentence = Text("Sheet", "The hand is {d:1} from the shoulder, and each bone is {a:1} long. "
                              "By the law of cosines, the upper arm turns {α} radians backwards."),
    .variables = limbVariables,
    .marks = limbMarks,
    .formula = "knee"};

const Step smooth{.id = "smooth",
                  .outline = Text("Sheet", "Draw it smoothly, 4 times larger"),
                  .sentence =
                      Text("Sheet", "The frame is {FR}×{FR}, but the figure is first drawn on "
                                    "{w}×{w} pixels. Its {n} parts go from the back to the front."),
                  .variables = {"FR", "w", "n"},
                  .marks =
                      [](const Variables& v) {
                          return Marks{mark::box({0, 0, v["w"], v["w"]}, Ink::Yellow).dashed()};
                      },
                  .items = {&part}};

const Step part{.id = "part",
                .level = Level::Item,
                .outline = Text("Sheet", "Draw one part, with soft edges"),
                .sentence = Text("Sheet",
                                 "Part {k} is a round-ended line of radius {r:1}, from ({x0:0}, "
                                 "{y0:0}) to ({x1:0}, {y1:0}). It hides what was drawn behind it."),
                .variables = {"k", "x0", "y0", "x1", "y1", "r"},
                .marks = [](const Variables& v) {
                    return Marks{mark::line(v.point("x0", "y0"), v.point("x1", "y1")),
                                 mark::circle(v.point("x1", "y1"), v["r"], Ink::Yellow).dashed()};
                }};

const Step coverage{.id = "coverage",
                    .outline = Text("Sheet", "Turn each 4×4 block into one cell"),
                    .sentence =
                        Text("Sheet", "Each of the {FR}×{FR} cells looks at its 16 samples. It "
                                      "becomes solid if their mean coverage is at least {T}."),
                    .variables = {"FR", "T"},
                    .marks = allCells,
                    .items = {&solid, &empty}};

const Step solid{.id = "solid",
                 .level = Level::Cell,
                 .outline = Text("Sheet", "Covered enough: solid"),
                 .sentence =
                     Text("Sheet", "Cell ({x}, {y}) has coverage {c:3}, at least {T}: it is solid, "
                                   "with alpha 255 and the colour of most of its samples."),
                 .variables = {"x", "y", "FR", "c", "T"},
                 .marks = cellMarks(),
                 .formula = "coverage"};

const Step empty{.id = "empty",
                 .level = Level::Cell,
                 .outline = Text("Sheet", "Covered too little: empty"),
                 .sentence =
                     Text("Sheet", "Cell ({x}, {y}) has coverage {c:3}, less than {T}: it stays "
                                   "empty, with alpha 0. There is nothing in between."),
                 .variables = {"x", "y", "FR", "c", "T"},
                 .marks = cellMarks(),
                 .formula = "coverage"};

const Step light{.id = "light",
                 .outline = Text("Sheet", "Add highlight and shade"),
                 .sentence = Text("Sheet", "The light is the same in every frame. Each solid cell "
                                           "looks at the cell above it and the cell below it."),
                 .variables = {"FR"},
                 .marks = allCells,
                 .items = {&highlight, &shade, &inner}};

const Step highlight{.id = "highlight",
                     .level = Level::Cell,
                     .outline = Text("Sheet", "Nothing above: highlight"),
                     .sentence =
                         Text("Sheet", "There is nothing above cell ({x}, {y}), so the light "
                                       "reaches it: it takes its material's lightest colour."),
                     .variables = {"x", "y", "FR"},
                     .marks = cellMarks({{0, -1}})};

const Step shade{.id = "shade",
                 .level = Level::Cell,
                 .outline = Text("Sheet", "Nothing below: shade"),
                 .sentence = Text("Sheet", "There is nothing below cell ({x}, {y}), so it is an "
                                           "underside: it takes its material's darkest colour."),
                 .variables = {"x", "y", "FR"},
                 .marks = cellMarks({{0, 1}})};

const Step inner{.id = "inner",
                 .level = Level::Cell,
                 .outline = Text("Sheet", "Solid above and below: no change"),
                 .sentence = Text("Sheet", "Cell ({x}, {y}) has solid cells above and below it, so "
                                           "it keeps its material's own colour."),
                 .variables = {"x", "y", "FR"},
                 .marks = cellMarks({{0, -1}, {0, 1}})};

const Step outline{.id = "outline",
                   .outline = Text("Sheet", "Add the outline"),
                   .sentence = Text("Sheet", "Each empty cell looks at its four neighbours: left, "
                                             "right, above and below. Corners do not count."),
                   .variables = {"FR"},
                   .marks = allCells,
                   .items = {&edge, &clear}};

const Step edge{.id = "edge",
                .level = Level::Cell,
                .outline = Text("Sheet", "Beside a solid cell: outline"),
                .sentence =
                    Text("Sheet", "Cell ({x}, {y}) is empty and touches the figure on {n} of its 4 "
                                  "sides: it becomes outline, dark purple rather than black."),
                .variables = {"x", "y", "FR", "n"},
                .marks = cellMarks(fourSides)};

const Step clear{
    .id = "clear",
    .level = Level::Cell,
    .outline = Text("Sheet", "No solid neighbour: transparent"),
    .sentence = Text(
        "Sheet", "None of the 4 neighbours of cell ({x}, {y}) is solid, so it stays transparent."),
    .variables = {"x", "y", "FR", "n"},
    .marks = cellMarks(fourSides)};

} // namespace pixelaula::sheet::steps
