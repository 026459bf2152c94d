// Exercises on the game: its speed, its score and its growth.
#include "core/numbers.h"
#include "lesson/timeline.h"
#include "lessons/snake/description.h"
#include "lessons/snake/questions.h"
#include "lessons/snake/rules.h"

#include <array>

namespace pixelaula::snake {
namespace {

/// Ends the scene with the first tick in which something is announced.
void stopAtFirstEvent(Scene& scene)
{
    scene.ticks = 400;
    scene.ticks = Timeline(lesson(), scene).run().eventfulTicks().front() + 1;
}

Question askWall(Random random)
{
    const int divisor = random.whole(2, 6);
    const int step = random.pick(std::array{4, 7, 8, 9});
    const int segments = random.whole(4, 8);
    // 510 is no multiple of any of these steps, so the head never stops right on the limit.
    const int length = divisor * step;
    Scene scene = quietScene({{"segments", segments},
                              {"segmentLength", length},
                              {"speedDivisor", divisor},
                              {"practice", false}});
    stopAtFirstEvent(scene);
    scene.step = {.operation = "wall", .item = {0}, .kind = "wallEnds"};

    const double room = boardSide - Settings().wallMargin - segments * length;
    const Variables v{{"x", segments * length}, {"L", length},         {"k", divisor}, {"v", step},
                      {"part", room / step},    {"ticks", scene.ticks}};
    return {
        .prompt =
            Text("Snake", "The head's end is at x = {x}, heading right. Every tick it moves "
                          "L / k pixels, with L = {L} and k = {k}. It hits the wall once x is "
                          "over 510. How many ticks does that take?")
                .fill(v),
        .labels = {Text("Snake", "ticks").toString()},
        .answer = {1.0 * scene.ticks},
        .mistakes =
            {{{scene.ticks - 1.0},
              Text("Snake", "After that many ticks x is still under 510. Round up.").toString()},
             {{std::ceil(room / length)},
              Text("Snake", "The head moves L / k in a tick, not its whole length.").toString()}},
        .hint = Text("Snake", "Divide the distance to 510 by the distance of one tick.").toString(),
        .solution =
            Text("Snake", "{L} / {k} = {v}; (510 − {x}) / {v} = {part}, rounded up: {ticks}")
                .fill(v),
        .showMe = {.scene = scene, .formulas = {"wall", "advance"}}};
}

Question askScore(Random random)
{
    const int life = 2 * random.whole(100, 300) + 1;
    const int growth = random.whole(2, 6);
    const int segments = random.whole(12, 24);
    const QPointF ahead(random.whole(300, 460), boardSide / 2.0);
    Scene scene = quietScene({{"segments", segments}, {"appleLife", life}, {"growth", growth}});
    scene.events = {eventAt("target", ahead), eventAt("apple", ahead)};
    stopAtFirstEvent(scene);
    // A fresh apple falls on the body in the tick in which the head reaches the first.
    scene.events.push_back(eventAt("apple", ahead + QPointF(-70, 4), scene.ticks - 1));
    const QJsonObject state = Timeline(lesson(), scene).state();
    const double score = state["score"].toDouble();
    const double grown = state["segments"].toDouble();

    scene.step = {.operation = "headEats", .item = {0}};
    const double headLife = numbersAt(scene)["h"];
    scene.step = {.operation = "bodyEats", .item = {1}};
    const Variables v{{"n", segments}, {"g", growth},    {"b", life},
                      {"h", headLife}, {"score", score}, {"grown", grown}};
    return {
        .prompt =
            Text("Snake", "A snake has {n} segments and no points. Its body eats an apple of "
                          "life {b}, worth round(life / 2), where halves go up. Its head eats "
                          "one of life {h}, worth all of that. Each apple adds {g} segments. "
                          "What are the score and the number of segments now?")
                .fill(v),
        .labels = {Text("Snake", "Score").toString(), Text("Snake", "Segments").toString()},
        .answer = {score, grown},
        .mistakes = {{{life + headLife, grown},
                      Text("Snake", "The body gets only half of an apple's life.").toString()},
                     {{score - 1, grown},
                      Text("Snake", "A half is rounded up, not down.").toString()},
                     {{score, grown - growth},
                      Text("Snake", "Both apples add segments, also the one that the body ate.")
                          .toString()}},
        .hint = Text("Snake", "Work out each apple's points on its own, then add them.").toString(),
        .solution = Text("Snake", "round({b} / 2) + {h} = {score}; {n} + 2·{g} = {grown}").fill(v),
        .showMe = {.scene = scene, .formulas = {"reach", "growth"}}};
}

Question askTuning(Random random)
{
    const int segments = random.whole(6, 11);
    const int divisor = random.pick(std::array{2, 3, 4, 6});
    const int step = random.whole(3, 5);
    const int length = divisor * step;
    const Variables v{
        {"n", segments}, {"total", segments * length}, {"v", step}, {"L", length}, {"k", divisor}};
    Scene solved =
        quietScene({{"segments", segments}, {"segmentLength", length}, {"speedDivisor", divisor}});
    solved.step = {.operation = "advance"};
    const QStringList inView{"length", "advance"};
    return {
        .prompt =
            Text("Snake", "Build a snake of {n} segments that is {total} pixels long and "
                          "moves {v} pixels a tick. Its length is n·L and its speed is L / k.")
                .fill(v),
        .kind = AnswerKind::Goal,
        .hint =
            Text("Snake", "Find L from the length first, and then k from the speed.").toString(),
        .solution = Text("Snake", "L = {total} / {n} = {L}; k = {L} / {v} = {k}").fill(v),
        .start = {.scene = quietScene({}), .formulas = inView, .playing = true},
        .unmet =
            [v](const Snake& snake) {
                const Settings& settings = snake.settings;
                if (settings.segments != v.whole("n")) {
                    return Text("Snake", "Start with the number of segments: n must be {n}.")
                        .fill(v);
                }
                if (settings.segmentLength != v["L"]) {
                    return Text("Snake", "Now the length: {n}·L must come to {total}.").fill(v);
                }
                return settings.speedDivisor == v["k"]
                           ? QString()
                           : Text("Snake", "Now the speed: {L} / k must come to {v}. A larger k is "
                                           "slower.")
                                 .fill(v);
            },
        .showMe = {.scene = solved, .formulas = inView}};
}

} // namespace

Scene quietScene(QJsonObject params)
{
    params["appleChance"] = 0;
    params["bodyWidth"] = 8;
    params["practice"] = params.value("practice").toBool(true);
    return {.lesson = lesson().id, .params = params};
}

Variables numbersAt(const Scene& scene)
{
    return Timeline(lesson(), scene).step()->variables();
}

std::vector<Exercise> exercises()
{
    return {{"end", Text("Snake", "Find a segment's end"), askEnd},
            {"joint", Text("Snake", "Place the next joint"), askJoint},
            {"wall", Text("Snake", "Count the ticks to the wall"), askWall},
            {"crossing", Text("Snake", "Bite or miss?"), askCrossing},
            {"score", Text("Snake", "Score two apples"), askScore},
            {"tuning", Text("Snake", "Build a snake to order"), askTuning}};
}

} // namespace pixelaula::snake
