// Exercises on playing the animation.
#include "core/maths.h"
#include "core/numbers.h"
#include "lessons/sheet/exercises/exercises.h"

namespace pixelaula::sheet {
namespace {

/// Whether rounding and rounding down plainly differ, with no knife's edge between them.
bool isPastTheHalf(double value)
{
    const double part = value - std::floor(value);
    return part > 0.55 && part < 0.95;
}

/// The frames in the order in which they play, round and round.
Figure loopOf(int frames, const QString& moment)
{
    const auto place = [frames](double i) { return 10 * direction(2 * pi * i / frames - pi / 2); };
    Marks marks{mark::label({}, moment)};
    for (int i = 0; i < frames; ++i) {
        marks +=
            {mark::circle(place(i), 2, Ink::Blue).filled(), mark::label(place(i), formatNumber(i)),
             mark::arrow(place(i + 0.33), place(i + 0.67))};
    }
    return {{-22, -13, 44, 26}, marks};
}

Figure cornerWanted(int size, QPointF pivot, QPointF feet)
{
    const QRectF frame(0, 0, size, size);
    return {frame.adjusted(-0.7 * size, -0.25 * size, 0.7 * size, 0.25 * size),
            {mark::box(frame, Ink::Blue).filled(), mark::dot({}, Ink::Orange),
             mark::label({}, "(dx" + listSeparator() + "dy)", Ink::Orange, Qt::AlignTop),
             mark::arrow({}, pivot), mark::dot(pivot),
             mark::label(pivot / 2, "p = " + formatPoint(pivot), Ink::Plain,
                         Qt::AlignRight | Qt::AlignTop),
             mark::label(pivot, formatPoint(feet), Ink::Plain, Qt::AlignBottom)}};
}

QString haloLeft(const Sheet& world)
{
    if (!world.settings.linear || !world.settings.matte) {
        return Text("Sheet", "Keep the linear filter and the white matte on: the game needs one, "
                             "and the file came with the other.")
            .toString();
    }
    // Halfway between the figure's topmost pixel and the one above it, the colour should not
    // change.
    const Blit blit = world.blit();
    const Edge edge = topEdgeOf(blit.atlas);
    return blit.sample(edge.pixel + QPointF(0.5, 0)).red == edge.inside.red
               ? QString()
               : Text("Sheet", "The filter still mixes in the white of transparent pixels. Change "
                               "that colour, or give it no weight.")
                     .toString();
}

} // namespace

Question askFrameNow(Random random)
{
    const int frames = random.whole(4, 8);
    const int fps = random.pick(std::array{6, 7, 8, 9, 12, 14});
    int ticks = 0;
    int count = 0;
    // The remainder, the one after it and the quotient must be three different frames.
    const auto isTelling = [&] {
        const int laps = count / frames;
        return isPastTheHalf(1.0 * ticks * fps / ticksPerSecond) && laps > 0 && laps < frames &&
               laps != count % frames && laps != (count + 1) % frames;
    };
    while (!isTelling()) {
        ticks = 3 * random.whole(10, 80);
        count = ticks * fps / ticksPerSecond;
    }
    const Rehearsal<Sheet> run(lesson(),
                               {.params = {{"frames", frames}, {"fps", fps}}, .ticks = ticks});
    const int shown = run.world().frame;
    const StepAddress step{.operation = "choose", .item = {shown}};
    const Variables v = run.variablesAt(step);
    QStringList labels;
    for (int i = 0; i < frames; ++i) {
        labels << Text("Sheet", "Frame {i}").fill({{"i", i}});
    }
    const int laps = count / frames;
    return {
        .prompt =
            Text("Sheet",
                 "A walk has F = {F} frames and plays at f = {f} frames a second. Which frame "
                 "shows at t = {t} s? Round t·f down, divide by F, and keep the remainder.")
                .fill(v),
        .figure = loopOf(frames, "t = " + formatNumber(v["t"]) + " s"),
        .kind = AnswerKind::Choice,
        .labels = labels,
        .answer = {1.0 * shown},
        .mistakes =
            {{{1.0 * ((count + 1) % frames)},
              Text("Sheet",
                   "That is one too far. Round down, not to the nearest, and count frames from 0.")
                  .toString()},
             {{1.0 * laps},
              Text("Sheet",
                   "That is the number of whole loops. The frame is what remains after them.")
                  .toString()}},
        .hint = Text("Sheet",
                     "First find how many whole frames have gone by. Then take away whole loops.")
                    .toString(),
        .solution = Text("Sheet", "i = {i=}.").fill(v),
        .showMe = run.shownAt(step, {"frame"})};
}

Question askCorner(Random random)
{
    const int size = 4 * random.whole(4, 12);
    const int speed = random.pick(std::array{18, 42, 54, 66});
    int ticks = 0;
    while (!isPastTheHalf(1.0 * ticks * speed / ticksPerSecond)) {
        ticks = random.whole(1, 90);
    }
    const Rehearsal<Sheet> run(lesson(),
                               {.params = {{"frameSize", size}, {"speed", speed}}, .ticks = ticks});
    Variables v = run.variablesAt({"pivot"});
    const QPointF pivot = v.point("p_x", "p_y");
    const QPointF corner = v.point("dx", "dy");
    v.merge({{"feet", v.point("X", "Y")}, {"pivot", pivot}});
    // Plain text has no subscript y.
    v.merge(notationsOf(
        {{"dx", "dy"}, {"X", "Y", "px", "py"}, [](auto... in) { return cornerFor(in...); }}));
    return {
        .prompt =
            Text("Sheet",
                 "A walker's feet are at {feet}. In its frame, the pivot p is at {pivot}. Where on "
                 "the screen does the frame's top-left corner go? Use dx = {=dx} and dy = {=dy}.")
                .fill(v),
        .figure = cornerWanted(size, pivot, v.point("feet")),
        .labels = {"dx", "dy"},
        .answer = {corner.x(), corner.y()},
        .mistakes =
            {{{corner.x() - 1, corner.y()},
              Text("Sheet", "You cut the decimals off. Round to the nearest whole number.")
                  .toString()},
             {{corner.x() + 2 * pivot.x(), corner.y() + 2 * pivot.y()},
              Text("Sheet", "You added the pivot. The corner lies to the left of the feet and "
                            "above them, so subtract.")
                  .toString()},
             {{corner.x(), corner.y() + 2 * pivot.y()},
              Text("Sheet", "On a screen y points down, so going up makes y smaller.").toString()}},
        .hint = Text("Sheet", "Round the position first. Then subtract x from x, and y from y.")
                    .toString(),
        .solution = Text("Sheet", "dx = {dx=}; dy = {dy=}.").fill(v),
        .showMe = run.shownAt({"pivot"}, {"pivot"})};
}

Question askHalo(Random random)
{
    Setup start{.scene = {.lesson = "sheet",
                          .params = {{"linear", true}, {"matte", true}, {"loupe", true}}},
                .formulas = {"halo"}};
    start.scene.params["scale"] = 1.5 + 0.25 * random.whole(0, 2);
    start.scene.params["frames"] = random.whole(4, 6);
    Setup cure = start;
    cure.scene.params["bleed"] = true;
    cure.scene.step = StepAddress{.operation = "finish", .item = {2}};
    return {.prompt = Text("Sheet", "This sprite has a pale halo. Get rid of it, but keep the "
                                    "linear filter and the white matte switched on.")
                          .toString(),
            .kind = AnswerKind::Goal,
            .solution = Text("Sheet", "Switch on alpha bleed or premultiplied alpha.").toString(),
            .start = start,
            .unmet = haloLeft,
            .showMe = cure};
}

} // namespace pixelaula::sheet
