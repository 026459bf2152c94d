// Exercises about cells: which of them go, and where a bullet carves next.
#include "core/maths.h"
#include "lessons/crater/exercises/exercises.h"
#include "lessons/crater/rules/rules.h"

#include <QJsonArray>

namespace pixelaula::crater {
namespace {

constexpr QRect carveGrid(0, 0, 8, 8);
/// Where that grid lies on the page: in the image, which never comes off.
constexpr QPoint carveCorner(40, 40);

template <class Test>
Answer cellsWhere(Test passes)
{
    Answer cells;
    for (int y = 0; y < carveGrid.height(); ++y) {
        for (int x = 0; x < carveGrid.width(); ++x) {
            if (passes(QPoint(x, y))) {
                cells.insert(cells.end(), {1.0 * x, 1.0 * y});
            }
        }
    }
    return cells;
}

/// How far inside the edge a point is; negative outside.
double depthIn(const Hole& hole, QPointF point)
{
    return hole.edgeAt(angleOf(point - hole.centre)) - distanceBetween(hole.centre, point);
}

Answer cellsByCorners(const Hole& hole, int leastInside)
{
    return cellsWhere([&](QPoint cell) {
        const std::array corners{cell, cell + QPoint(1, 0), cell + QPoint(0, 1),
                                 cell + QPoint(1, 1)};
        return std::ranges::count_if(corners, [&](QPoint p) { return depthIn(hole, p) >= 0; }) >=
               leastInside;
    });
}

/// A hole whose edge keeps clear of every cell's centre, so that the eye can judge it.
Hole clearHole(Random random)
{
    // The radius is chosen once: small holes pass the test more often, and would crowd out the
    // rest.
    const double radius = random.whole(19, 29) / 10.0;
    for (int attempt = 0;; ++attempt) {
        const Settings usual;
        const double across = random.whole(-5, 5) / 10.0;
        const QPointF centre =
            QRectF(carveGrid).center() + QPointF(across, random.whole(-5, 5) / 10.0);
        const Hole hole{centre,      radius,      0.25,
                        usual.lobes, usual.teeth, Waves::random(random.fork(attempt))};
        const auto grazed = [&](QPoint cell) {
            return std::abs(depthIn(hole, centreOf(cell))) < 0.12;
        };
        const Answer inside =
            cellsWhere([&](QPoint cell) { return depthIn(hole, centreOf(cell)) > 0; });
        if (cellsWhere(grazed).empty() && inside != cellsByCorners(hole, 1) &&
            inside != cellsByCorners(hole, 4)) {
            return hole;
        }
    }
}

Answer bothPoints(QPointF first, QPointF second)
{
    return {first.x(), first.y(), second.x(), second.y()};
}

} // namespace

Question askCarvedCells(Random random)
{
    const Hole hole = clearHole(random);
    const Waves& own = hole.own;
    Event shot = fireEvent(WeaponKind::Rocket, carveCorner + hole.centre);
    shot.fields["edge"] = QJsonArray{own.K1, own.K2, own.phi1, own.phi2, own.phi3};
    const Rehearsal<Crater> run(
        lesson(), {.params = {{"rocketRadius", hole.r}, {"irr", hole.irr}}, .events = {shot}});
    const Crater& world = run.world();
    const Answer answer =
        cellsWhere([&](QPoint cell) { return !world.page.isSolid(carveCorner + cell); });

    Marks marks = mark::grid(carveGrid);
    const Answer all = cellsWhere([](QPoint) { return true; });
    QStringList rows;
    for (size_t i = 0; i < all.size(); i += 2) {
        marks.push_back(mark::circle({all[i] + 0.5, all[i + 1] + 0.5}, 0.03));
    }
    for (int y = 0; y < carveGrid.height(); ++y) {
        rows << QString::number(cellsWhere([&](QPoint cell) {
                                    return cell.y() == y && !world.page.isSolid(carveCorner + cell);
                                }).size() /
                                2);
    }
    marks.push_back(mark::curve(outlineOf(hole), Ink::Pink));
    // At the last cell that goes, the whole answer is there to see.
    const QPoint last = world.shot->carved.back();
    Setup showMe = run.shownAt({"carve", 1, {last.x(), last.y()}}, {"edge", "within"});
    showMe.subject = carveGrid.translated(carveCorner);
    return {
        .prompt = Text("Crater", "The curve is the edge of a hole, and the dots are the centres of "
                                 "the cells. Paint every cell that the carve removes.")
                      .toString(),
        .figure = {QRectF(carveGrid).adjusted(-0.2, -0.2, 0.2, 0.2), marks},
        .kind = AnswerKind::Cells,
        .cells = carveGrid,
        .answer = answer,
        .mistakes =
            {{cellsByCorners(hole, 1),
              Text("Crater",
                   "Touching the hole is not enough: the cell's centre must be inside the edge.")
                  .toString()},
             {cellsByCorners(hole, 4),
              Text("Crater",
                   "A cell need not lie wholly inside. It goes as soon as its centre does.")
                  .toString()}},
        .hint = Text("Crater", "Go row by row, and ask of each dot: is it inside the curve?")
                    .toString(),
        .solution =
            Text("Crater", "The cells whose centre is inside. Row by row from the top: {rows}.")
                .fill({{"rows", rows.join(" + ")}}),
        .showMe = showMe};
}

Question askTunnel(Random random)
{
    const QPointF heading =
        random.pick(std::array{QPointF(0.8, -0.6), QPointF(0.6, -0.8), QPointF(0.96, -0.28)});
    const double r = random.whole(20, 28) / 10.0;
    const double reach = random.whole(20, 28) / 10.0;
    const QPointF impact = gun + 75 * heading;
    const Rehearsal<Crater> run(lesson(), {.params = {{"bulletRadius", r}, {"reach", reach}},
                                           .events = {fireEvent(WeaponKind::Bullet, impact)}});
    const Crater& world = run.world();
    const QPointF first = world.shot->holes[1].centre - impact;
    const QPointF second = world.shot->holes[2].centre - impact;

    Marks marks = mark::grid({-2, -16, 22, 18});
    for (const int i : {0, 5, 10, 15}) {
        marks += {mark::label(QPointF(i, 2), QString::number(i), Ink::Plain, Qt::AlignBottom),
                  mark::label(QPointF(-2, -i), i == 0 ? "0" : "−" + QString::number(i), Ink::Plain,
                              Qt::AlignLeft)};
    }
    marks += {mark::arrow(-2 * heading, {}), mark::dot({})};
    Variables numbers = run.variablesAt({"tunnel"});
    numbers.merge({{"heading", heading},
                   {"j_2", bores[1].j},
                   {"L_2=", run.variablesAt({"tunnel", 2}).at("L=").word},
                   {"first", first},
                   {"second", second}});
    // Plain text has no subscript b.
    numbers.merge(
        notationsOf({{"L"}, {"j", "r", "e"}, [](auto... in) { return boreDistance(in...); }}));
    Setup showMe{.scene = run.scene(),
                 .overlays = {"edge"},
                 .formulas = {"tunnel"},
                 .subject = QRectF(impact, impact + second).normalized().adjusted(-4, -4, 4, 4)};
    showMe.scene.ticks = ticksPerSecond * 2; // By then the debris has fallen.
    return {
        .prompt =
            Text("Crater", "A bullet of radius r = {r_b} lands at the dot. For each cell that "
                           "it flies, it moves by {heading}. "
                           "It carves again {=L} cells past the impact, with e = {e}: first "
                           "for j = {j}, then for j = {j_2}. Mark both centres.")
                .fill(numbers),
        .figure = {{-5, -16.5, 25.5, 21}, marks},
        .kind = AnswerKind::Points,
        .answer = bothPoints(first, second),
        .tolerance = 0.75,
        .mistakes = {{bothPoints(first / reach, second / reach),
                      Text("Crater", "You left out e. Multiply both distances by it.").toString()},
                     {bothPoints(first, first + second),
                      Text("Crater",
                           "Both distances are measured from the impact, not from the hole before.")
                          .toString()}},
        .hint =
            Text("Crater",
                 "Work out each distance, then multiply the move by it. A negative y is upwards.")
                .toString(),
        .solution =
            Text("Crater",
                 "The distances are {L=} and {L_2=}, so the centres are {first:1} and {second:1}.")
                .fill(numbers),
        .showMe = showMe};
}

} // namespace pixelaula::crater
