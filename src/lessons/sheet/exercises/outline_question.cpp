// The exercise in which the student outlines a piece of the walker.
#include "atlas/pixels.h"
#include "lessons/sheet/exercises/exercises.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {
namespace {

template <class Test>
Answer cellsWhere(const QRect& area, Test test)
{
    Answer cells;
    atlas::forEachIn(area, [&](QPoint cell) {
        if (test(cell)) {
            cells.insert(cells.end(), {1.0 * cell.x(), 1.0 * cell.y()});
        }
    });
    return cells;
}

/// The ring of cells round `area` shows too, because their neighbours inside depend on them.
Figure solidCells(const Bench& bench, const QRect& area)
{
    Marks marks = mark::grid(area);
    atlas::forEachIn(atlas::grown(area, 1), [&](QPoint cell) {
        if (bench.isSolid(cell)) {
            marks.push_back(mark::swatch({cell + QPointF(0.06, 0.06), QSizeF(0.88, 0.88)},
                                         QColor(128, 128, 128)));
        }
    });
    marks.push_back(mark::box(area));
    return {QRectF(area).adjusted(-1.2, -1.2, 1.2, 1.2), marks};
}

} // namespace

Question askOutline(Random random)
{
    const Recipe recipe;
    const int i = random.whole(0, recipe.frames - 1);
    Bench bench(recipe.frameSize);
    Trace silent;
    bakeWalker(bench, recipe, i, silent);

    const auto isOutline = [&](QPoint cell) { return bench.frame.at(cell) == outlineColour; };
    const auto touches = [&](QPoint cell) {
        const auto isSolid = [&](QPoint other) { return bench.isSolid(other); };
        return !isSolid(cell) && !cellsWhere(atlas::grown({cell, cell}, 1), isSolid).empty();
    };
    const auto isRim = [&](QPoint cell) {
        return bench.isSolid(cell) && std::ranges::any_of(atlas::fourWays, [&](QPoint side) {
                   return isOutline(cell + side);
               });
    };
    QRect area(0, 0, 8, 5);
    Answer answer;
    // From 7 to 12 cells, two numbers each; a corner to be tempted by; enough of the figure.
    while (answer.size() < 14 || answer.size() > 24 || cellsWhere(area, touches) == answer ||
           cellsWhere(area, isRim).size() < 8) {
        area.moveLeft(random.whole(4, 20));
        area.moveTop(random.whole(1, 25));
        answer = cellsWhere(area, isOutline);
    }
    const StepAddress step{"outline", i + 1, {roundHalfUp(answer[0]), roundHalfUp(answer[1])}};
    return {.prompt = Text("Sheet", "The grey cells are a solid part of a sprite. Inside the box, "
                                    "paint its outline: every empty cell that has a solid cell to "
                                    "its left, to its right, above it or below it.")
                          .toString(),
            .figure = solidCells(bench, area),
            .kind = AnswerKind::Cells,
            .cells = area,
            .answer = answer,
            .mistakes = {{cellsWhere(area, touches),
                          Text("Sheet",
                               "A cell that touches the figure only at a corner is not outline.")
                              .toString()},
                         {cellsWhere(area, isRim),
                          Text("Sheet", "You painted the figure's own edge. The outline goes on "
                                        "the empty cells round it.")
                              .toString()}},
            .hint = Text("Sheet", "Take the empty cells one by one. Grey cells just outside the "
                                  "box count as neighbours too.")
                        .toString(),
            .solution = Text("Sheet", "The {n} empty cells that share a side with a grey one.")
                            .fill({{"n", answer.size() / 2}}),
            .showMe = {.scene = {.lesson = "sheet", .step = step}, .formulas = {"neighbours"}}};
}

} // namespace pixelaula::sheet
