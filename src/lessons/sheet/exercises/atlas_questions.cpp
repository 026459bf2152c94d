// Exercises on where things lie in the atlas.
#include "core/numbers.h"
#include "lessons/sheet/exercises/exercises.h"

namespace pixelaula::sheet {
namespace {

struct Row {
    [[nodiscard]] Rehearsal<Sheet> rehearse() const
    {
        return {lesson(),
                {.params = {{"frames", frames}, {"frameSize", size}, {"padding", padding}}}};
    }

    int frames;
    int size;
    int padding;
};

/// Short enough for the canvas to show it whole.
Row randomRow(Random& random)
{
    const int frames = random.whole(3, 8);
    const int size = 2 * random.whole(6, 18);
    const int padding = random.whole(1, 4);
    // Forgetting a frame and forgetting the padding must not give the same wrong answer.
    return {frames, size == (frames - 1) * padding ? size + 2 : size, padding};
}

Figure figureOf(const Row& row)
{
    const double pitch = row.size + row.padding;
    const QRectF atlas(0, 0, row.frames * pitch + row.padding, pitch + row.padding);
    Marks marks{mark::box(atlas)};
    for (int i = 0; i < row.frames; ++i) {
        const QRectF frame(row.padding + i * pitch, row.padding, row.size, row.size);
        marks +=
            {mark::box(frame, Ink::Blue).filled(), mark::label(frame.center(), formatNumber(i))};
    }
    marks += {mark::label({row.padding + row.size / 2.0, 0}, formatNumber(row.size), Ink::Blue,
                          Qt::AlignTop),
              mark::label({pitch + row.padding / 2.0, atlas.bottom()},
                          "↑\n" + formatNumber(row.padding), Ink::Plain, Qt::AlignBottom)};
    const double unit = atlas.width() / 20;
    return {atlas.adjusted(-unit, -2 * unit, unit, 3 * unit), marks};
}

Setup withOverlay(const QString& overlay, Setup setup)
{
    setup.overlays = {overlay};
    return setup;
}

/// A stretch of squared paper with its numbers, from x = `left`.
Figure squaredPaper(int left, int height)
{
    constexpr int width = 35;
    Marks marks = mark::grid({left, 0, width, height});
    for (int x = left; x <= left + width; x += 5) {
        marks += {mark::line(QPointF(x, -0.7), QPointF(x, height)),
                  mark::label(QPointF(x, -0.5), QString::number(x), Ink::Plain, Qt::AlignTop)};
    }
    for (int y = 0; y <= height; y += 5) {
        marks.push_back(
            mark::label(QPointF(left, y), QString::number(y), Ink::Plain, Qt::AlignLeft));
    }
    return {QRectF(left - 4, -3.5, width + 7, height + 5), marks};
}

} // namespace

Question askAtlasSize(Random random)
{
    const Row row = randomRow(random);
    const Rehearsal<Sheet> run = row.rehearse();
    const QSizeF size = run.world().plan().layout.size;
    Variables v = run.variablesAt({"bake"});
    // From top to bottom, the atlas is a row of one frame.
    const Working column =
        workingOf(lesson(), "width", {{"F", 1}, {"FR", row.size}, {"P", row.padding}});
    v.merge({{"H=", column.variables().at("W=").word}});
    const double p = row.padding;
    return {
        .prompt = Text("Sheet", "An atlas has one row of {F} frames, each {FR}×{FR} pixels. A "
                                "padding of {P} px runs round the edge, and once between each pair "
                                "of frames. How large is the atlas?")
                      .fill(v),
        .figure = figureOf(row),
        .labels = {Text("Sheet", "Width").toString(), Text("Sheet", "Height").toString()},
        .answer = {size.width(), size.height()},
        .mistakes =
            {{{size.width() - p, size.height()},
              Text("Sheet", "One strip of padding is missing. There is always one more strip than "
                            "there are frames.")
                  .toString()},
             {{size.width() + (row.frames - 1) * p, size.height()},
              Text("Sheet",
                   "You counted the padding between frames twice. Neighbours share one strip.")
                  .toString()},
             {{size.width(), size.height() - p},
              Text("Sheet", "There is padding both above and below the row.").toString()}},
        .hint =
            Text("Sheet", "Sketch the row. Add up the frames, then count the strips of padding.")
                .toString(),
        .solution = Text("Sheet", "{W=} wide; {H=} high.").fill(v),
        .showMe = withOverlay("grid", run.shownAt({"bake"}, {"width"}))};
}

Question askFramePlace(Random random)
{
    const int size = random.whole(8, 12);
    const int padding = random.whole(1, 3);
    const int i = random.whole(2, 8 / padding);
    const Row row{i + 2, size, padding};
    const Rehearsal<Sheet> run = row.rehearse();
    const StepAddress step{"place", i + 1};
    const Variables v = run.variablesAt(step);
    const QPointF corner = v.point("corner");
    const int left = std::max(0, roundHalfUp(corner.x()) - 15 - random.whole(0, 3)) / 5 * 5;
    return {.prompt = Text("Sheet", "This is part of an atlas with frames of FR = {FR} pixels and "
                                    "padding P = {P}. Frame i starts at x = {=x}, y = P. "
                                    "Mark the top-left corner of frame {i}.")
                          .fill(v),
            .figure = squaredPaper(left, size + 2 * padding),
            .kind = AnswerKind::Points,
            .snap = 1,
            .pointMarks =
                [size](QPointF point) {
                    return Marks{mark::box({point, QSizeF(size, size)}, Ink::Blue).filled(),
                                 mark::dot(point, Ink::Blue)};
                },
            .answer = {corner.x(), corner.y()},
            .tolerance = 0.4,
            .mistakes =
                {{{corner.x() - i * padding, corner.y()},
                  Text("Sheet", "Each earlier frame takes up its padding too: FR + P, not just FR.")
                      .toString()},
                 {{corner.x() - padding, corner.y()},
                  Text("Sheet", "You left out the padding before the first frame.").toString()},
                 {{corner.x() - size - padding, corner.y()},
                  Text("Sheet", "Frames are counted from 0, so frame {i} has {i} frames before it.")
                      .fill(v)}},
            .hint = Text("Sheet",
                         "Work out x first. Remember that y counts downwards from the top edge.")
                        .toString(),
            .solution = Text("Sheet", "x = {x=}; y = {P}.").fill(v),
            .showMe = withOverlay("grid", run.shownAt(step, {"source"}))};
}

Question askCssEnd(Random random)
{
    const Row row = randomRow(random);
    const Rehearsal<Sheet> run = row.rehearse();
    const double end = run.world().baked(0)->cssEnd;
    const StepAddress step{"place", row.frames, {row.frames}};
    const Variables v = run.variablesAt(step);
    return {.prompt = Text("Sheet",
                           "CSS plays {F} frames, each {FR} px wide with {P} px of padding, using "
                           "steps({F}). The background starts at x = −{P} and makes {F} jumps to "
                           "the left, each of one frame and one padding. At what x must it end?")
                          .fill(v),
            .figure = figureOf(row),
            .labels = {"x"},
            .answer = {end},
            .mistakes =
                {{{-end},
                  Text("Sheet", "The picture slides to the left, so x is negative.").toString()},
                 {{end + row.size + row.padding},
                  Text("Sheet", "That is the last frame. steps() never shows its end, so the end "
                                "lies one jump further.")
                      .toString()},
                 {{end + row.frames * row.padding},
                  Text("Sheet", "Each earlier frame takes up its padding too: FR + P, not just FR.")
                      .toString()}},
            .hint = Text("Sheet",
                         "Find the length of one jump, multiply, and subtract that from the start.")
                        .toString(),
            .solution = Text("Sheet", "x = {x_e=}.").fill(v),
            .showMe = withOverlay("css", run.shownAt(step, {"css"}))};
}

} // namespace pixelaula::sheet
