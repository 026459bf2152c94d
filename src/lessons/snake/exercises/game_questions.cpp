// Exercises on the game: its speed, its score and its growth.
#include "core/numbers.h"
#include "lessons/snake/exercises/exercises.h"
#include "lessons/snake/explain/marks.h"
#include "lessons/snake/rules/rules.h"

#include <array>

namespace pixelaula::snake {

namespace {

/// A straight snake that heads right, with its head's end at the origin.
Marks sketchedSnake()
{
    Marks marks{mark::arrow({-8, 0}, {}, Ink::Orange)};
    for (int i = 1; i < 4; ++i) {
        marks += segmentMarks({QPointF(-8 * (i + 1), 0), 0, 8}, Ink::Green);
    }
    return marks;
}

Figure wallAhead(double x, double far)
{
    Marks marks = sketchedSnake();
    marks += {mark::box({30, -9, 3, 18}).filled(), mark::line({1, 0}, {30, 0}, Ink::Faint).dashed(),
              mark::label({0, -1}, "x = " + formatNumber(x), Ink::Orange, Qt::AlignTop),
              mark::label({30, -9}, "x = " + formatNumber(far), Ink::Plain, Qt::AlignTop)};
    return {{-35, -15, 75, 27}, marks};
}

Figure twoMeals(double bodysLife, double headsLife)
{
    Marks marks = sketchedSnake();
    for (const auto& [apple, life] :
         {std::pair{QPointF(-20, 1.5), bodysLife}, {{2, 0}, headsLife}}) {
        marks += {mark::circle(apple, 2, Ink::Pink).filled(),
                  mark::label(apple + QPointF(0, 2), "h = " + formatNumber(life), Ink::Pink,
                              Qt::AlignBottom)};
    }
    return {{-36, -6, 48, 16}, marks};
}

} // namespace

Question askWall(Random random)
{
    const int divisor = random.whole(2, 6);
    const int step = random.pick(std::array{4, 7, 8, 9});
    const int segments = random.whole(4, 8);
    // The far wall is no multiple of any of these steps, so the head never stops right on it.
    const int length = divisor * step;
    Rehearsal<Snake> run(lesson(), quietScene({{"segments", segments},
                                               {"segmentLength", length},
                                               {"speedDivisor", divisor},
                                               {"practice", false}}));
    const double x = run.world().head().end().x();
    while (!run.world().isOver()) {
        run.advance();
    }
    const double ticks = run.scene().ticks;
    const double far = farWall(run.world().settings.wallMargin);
    Variables v = run.variablesAt({"advance"});
    v.merge({{"x", x}, {"far", far}, {"part", (far - x) / v["v"]}, {"ticks", ticks}});
    Setup shown = run.shownAt({"wall", 1, {0}, "inWall"}, {"wall", "advance"});
    shown.subject =
        squareAround(QPolygonF({QPointF(x, boardSide / 2.0), run.world().head().end()}), 0.1);
    return {.prompt = Text("Snake", "The head's end is at x = {x}, heading right. Every tick it "
                                    "moves {=v} pixels, with L = {L} and k = {k}. It hits the wall "
                                    "once x is over {far}. How many ticks does that take?")
                          .fill(v),
            .figure = wallAhead(x, far),
            .labels = {Text("Snake", "ticks").toString()},
            .answer = {ticks},
            .mistakes =
                {{{ticks - 1},
                  Text("Snake", "After that many ticks x is still under {far}. Round up.").fill(v)},
                 {{ceil((far - x) / length)},
                  Text("Snake", "The head moves {=v} in a tick, not its whole length.").fill(v)}},
            .hint =
                Text("Snake", "Divide the distance to {far} by the distance of one tick.").fill(v),
            .solution =
                Text("Snake", "{v=}; ({far} − {x}) / {v} = {part}, rounded up: {ticks}").fill(v),
            .showMe = shown};
}

Question askScore(Random random)
{
    const int life = 2 * random.whole(100, 300) + 1;
    const int growth = random.whole(2, 6);
    const int segments = random.whole(12, 24);
    const QPointF ahead(random.whole(300, 460), boardSide / 2.0);
    Rehearsal<Snake> chase(
        lesson(), quietScene({{"segments", segments}, {"appleLife", life}, {"growth", growth}}));
    chase.advance({eventAt("target", ahead), eventAt("apple", ahead)});
    while (!chase.world().apples.empty()) {
        chase.advance();
    }
    // A fresh apple falls on the body in the tick in which the head reaches the first.
    Scene scene = chase.scene();
    scene.events.push_back(eventAt("apple", ahead + QPointF(-70, 4), scene.ticks - 1));
    const Rehearsal<Snake> run(lesson(), scene);
    const auto score = static_cast<double>(run.world().score);
    const auto count = static_cast<double>(run.world().chain.size());

    const StepAddress bodysMeal{"bodyEats", 1, {1}};
    const double headLife = run.variablesAt({"headEats", 1, {0}})["h"];
    Variables v = run.variablesAt(bodysMeal);
    v.merge(run.variablesAt({"grow"}));
    v.merge({{"before", headLife + 1}, {"whole", headLife}, {"score", score}});
    Setup shown = run.shownAt(bodysMeal, {"worth"});
    shown.subject = squareAround(QPolygonF({v.point("A"), ahead}), 0.1);
    return {
        .prompt = Text("Snake", "A snake has {n_1} segments and no points. Its body eats an apple "
                                "of life h = {h}, worth {=P}, where halves go up. Its head eats "
                                "one as it ages from {before} to {whole}, worth all that is left. "
                                "Each apple adds {g} "
                                "segments. What are the score and the number of segments now?")
                      .fill(v),
        .figure = twoMeals(v["h"], headLife),
        .labels = {Text("Snake", "Score").toString(), Text("Snake", "Segments").toString()},
        .answer = {score, count},
        .mistakes = {{{life + headLife, count},
                      Text("Snake", "The body gets only {=P}, not the whole life.").fill(v)},
                     {{score - 1, count},
                      Text("Snake", "A half is rounded up, not down.").toString()},
                     {{score, count - growth},
                      Text("Snake", "Both apples add segments, also the one that the body ate.")
                          .toString()}},
        .hint = Text("Snake", "Work out each apple's points on its own, then add them.").toString(),
        .solution = Text("Snake", "{P=}; {P} + {whole} = {score}; {n_2=}").fill(v),
        .showMe = shown};
}

Question askTuning(Random random)
{
    const int segments = random.whole(6, 11);
    const int divisor = random.pick(std::array{2, 3, 4, 6});
    const int step = random.whole(3, 5);
    const int length = divisor * step;
    const Rehearsal<Snake> solved(
        lesson(),
        quietScene({{"segments", segments}, {"segmentLength", length}, {"speedDivisor", divisor}},
                   1));
    Variables v = solved.variablesAt({"advance"});
    v.merge(workingOf(lesson(), "length", {{"n", segments}, {"L", length}}).variables());
    const QStringList inView{"length", "advance"};
    Setup shown = solved.shownAt({"advance"}, inView);
    shown.subject = squareAround(jointsOf(solved.world().chain), 0);
    return {
        .prompt = Text("Snake", "Build a snake of {n} segments that is {ℓ} pixels long and moves "
                                "{v} pixels a tick. Its length is {=ℓ} and its speed is {=v}.")
                      .fill(v),
        .kind = AnswerKind::Goal,
        .hint =
            Text("Snake", "Find L from the length first, and then k from the speed.").toString(),
        .solution = Text("Snake", "L = {ℓ} / {n} = {L}; k = {L} / {v} = {k}").fill(v),
        .start = {.scene = quietScene({}, 1), .formulas = inView, .playing = true},
        .unmet =
            [v](const Snake& snake) {
                const Settings& settings = snake.settings;
                if (settings.segments != v.whole("n")) {
                    return Text("Snake", "Start with the number of segments: n must be {n}.")
                        .fill(v);
                }
                if (settings.segmentLength != v["L"]) {
                    return Text("Snake", "Now the length: {=ℓ} must come to {ℓ}.").fill(v);
                }
                return settings.speedDivisor == v["k"]
                           ? QString()
                           : Text("Snake", "Now the speed: {=v} must come to {v}. A larger k is "
                                           "slower.")
                                 .fill(v);
            },
        .showMe = shown};
}

} // namespace pixelaula::snake
