// Which pixels a disc and a dither disc paint.
#include "core/maths.h"
#include "core/numbers.h"
#include "core/patterns.h"
#include "lessons/buffer/exercises/exercises.h"

namespace pixelaula::buffer {
namespace {

Answer paintedCells(const PixelBuffer& paint, const QRect& area)
{
    return cellsWhere(area, [&](QPoint cell) { return paint.at(cell).alpha > 0; });
}

/// The test that follows the answer's last pixel, by when all of the answer is painted.
StepAddress stepAfter(const QString& operation, const Answer& cells)
{
    return {operation, 1, {qRound(cells[cells.size() - 2]) + 1, qRound(cells.back())}};
}

} // namespace

Question askDisc(Random random)
{
    const QRect cells(0, 0, 10, 8);
    const double r = random.pick(std::array{2.0, 2.4, 2.5, 2.9, 3.0, 3.3, 3.5, 3.7});
    const int cx = random.whole(3, 6);
    const int cy = random.whole(3, 4);
    // The position is always one that rounds up.
    const double left = random.whole(1, 4) / 10.0;
    const double up = random.whole(1, 4) / 10.0;
    const QPointF position(cx - left, cy - up);
    const Rehearsal<Buffer> run =
        painted(cells.size(), {{Tool::Disc, position, r, Settings().brush()}});
    const Answer answer = paintedCells(run.world().paint, cells);
    const StepAddress step = stepAfter("disc", answer);

    const auto discAt = [&](QPoint centre, double radius) {
        return cellsWhere(cells, [&](QPoint cell) {
            return raster::isInside(cell.x() - centre.x(), cell.y() - centre.y(), radius);
        });
    };
    std::vector<Mistake> mistakes{
        {discAt(cellAt(position), r),
         Text("Buffer", "The shape is right, but you cut off the centre's decimals. Round to the "
                        "nearest pixel.")
             .toString()},
        {discAt({cx, cy}, std::sqrt(r)),
         Text("Buffer", "Your disc is too small: compare dx² + dy² with r², not with r.")
             .toString()}};
    if (r == std::floor(r)) {
        mistakes.push_back(
            {discAt({cx, cy}, r - 0.01),
             Text("Buffer",
                  "Four pixels are missing. Where dx² + dy² equals r², the pixel is inside.")
                 .toString()});
    }
    Variables v = run.variablesAt(step);
    v.merge({{"position", position}, {"count", answer.size() / 2}});
    return {
        .prompt =
            Text("Buffer",
                 "A disc of radius r = {r} is drawn at {position}. Round its centre to a whole "
                 "pixel, then paint every pixel whose offset from it has {=inside}.")
                .fill(v),
        .figure = numberedGrid(cells),
        .kind = AnswerKind::Cells,
        .cells = cells,
        .answer = answer,
        .mistakes = mistakes,
        .hint =
            Text("Buffer",
                 "The centre is {centre} and r² = {right}. Work out one quarter, then mirror it.")
                .fill(v),
        .solution =
            Text("Buffer",
                 "With the centre at {centre} and r² = {right}, {=inside} holds for {count} pixels")
                .fill(v),
        .showMe = lookingAt(cells, run.shownAt(step, {"disc"}))};
}

Question askDither(Random random)
{
    constexpr int radius = 10;
    constexpr int length = 8;
    const double a = random.whole(6, 10) / 10.0;
    const int cx = random.whole(radius, radius + 3);
    const int cy = random.whole(radius, radius + 3);
    const QRect row(cx, cy, length, 1);
    Brush brush = Settings().brush();
    brush.alpha = a;
    const Rehearsal<Buffer> run = painted({40, 24}, {{Tool::Dither, row.topLeft(), radius, brush}});
    const Answer answer = paintedCells(run.world().paint, row);
    if (answer.empty()) {
        return askDither(random);
    }
    const StepAddress step = stepAfter("ditherDisc", answer);
    const auto densityAt = [&](int dx) { return raster::ditherDensity(dx, 0, radius, a); };

    Marks marks = mark::grid(row);
    marks += {mark::label({cx - 0.5, cy - 0.4}, "dx"), mark::label({cx - 0.5, cy + 1.4}, "t")};
    QStringList densities;
    for (int dx = 0; dx < length; ++dx) {
        const double threshold = bayer(cx + dx, cy);
        if (std::abs(densityAt(dx) - threshold) < 0.011) {
            return askDither(random); // Too close to call with two decimals.
        }
        densities << formatNumber(densityAt(dx));
        marks += {mark::label({cx + dx + 0.5, cy - 0.4}, QString::number(dx)),
                  mark::label({cx + dx + 0.5, cy + 1.4}, formatFixed(threshold, 2))};
    }
    const auto cellsBy = [&](auto passes) {
        return cellsWhere(row,
                          [&](QPoint cell) { return passes(cell.x() - cx, bayer(cell.x(), cy)); });
    };
    Variables v = run.variablesAt(step);
    v.merge({{"list", densities.join(listSeparator())}});
    return {
        .prompt = Text("Buffer", "This row of a dither disc starts at its centre; r = {r} and a = "
                                 "{a}. Under each pixel is its threshold t. Paint the pixels whose "
                                 "density {=D} is more than t. In this row, d = dx/r.")
                      .fill(v),
        .figure = {QRectF(row).adjusted(-1, -0.9, 0.2, 0.9), marks},
        .kind = AnswerKind::Cells,
        .cells = row,
        .answer = answer,
        .mistakes =
            {{cellsBy([&](int dx, double t) { return densityAt(dx) < t; }),
              Text("Buffer",
                   "You painted the opposite pixels. The density must be more than the threshold.")
                  .toString()},
             {cellsBy([&](int dx, double t) { return a - densityAt(dx) > t; }),
              Text("Buffer",
                   "You used dx/r instead of 1 − dx/r. The glow is densest at its centre.")
                  .toString()}},
        .hint =
            Text("Buffer", "The density starts at {a}, and falls by the same amount at each pixel.")
                .fill(v),
        .solution = Text("Buffer", "Densities: {list}").fill(v),
        .showMe = lookingAt(row.adjusted(-1, -1, 1, 1), run.shownAt(step, {"dither"}))};
}

} // namespace pixelaula::buffer
