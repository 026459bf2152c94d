// Questions about how many hits a wave takes.
#include "core/numbers.h"
#include "lessons/asteroids/exercises/exercises.h"

namespace pixelaula::asteroids {
namespace {

/// A wave whose smallest pieces have exactly the radius at which splitting stops.
Settings randomWave(Random& random)
{
    Settings settings;
    settings.waveSize = random.whole(2, 6);
    settings.fragments = random.whole(2, 5);
    settings.minRadius = random.whole(3, 7);
    settings.waveRadius =
        settings.minRadius * (settings.fragments < 4 && random.chance(0.5) ? 8 : 4);
    return settings;
}

Setup waveShown(const Settings& settings)
{
    Space world;
    world.settings = settings;
    Setup setup = Rehearsal<Space>(lesson(), {.params = paramsOf(lesson(), world)})
                      .shownAt({"wave"}, {"wave"});
    setup.overlays = {"tree"};
    setup.subject = QRectF({}, field);
    return setup;
}

/// The wave, and what the first hit leaves.
Figure firstSplit(const Settings& settings)
{
    const auto inRow = [](int i, int count, double gap, double y) {
        return QPointF((i - (count - 1) / 2.0) * gap, y);
    };
    const QPointF hit = inRow(settings.waveSize / 2, settings.waveSize, 10, 0);
    Marks marks{mark::label(hit + QPointF(0, 19), "?").sized(1.4)};
    for (int i = 0; i < settings.waveSize; ++i) {
        const QPointF centre = inRow(i, settings.waveSize, 10, 0);
        marks += {mark::circle(centre, 4, Ink::Orange).filled(),
                  mark::label(centre, formatNumber(settings.waveRadius))};
    }
    for (int i = 0; i < settings.fragments; ++i) {
        const QPointF centre = hit + inRow(i, settings.fragments, 6, 13);
        marks += {mark::line(hit + QPointF(0, 4), centre - QPointF(0, 2)),
                  mark::circle(centre, 2, Ink::Orange).filled()};
    }
    return {{-32, -6, 64, 28}, marks};
}

QString waveSum(const Settings& settings)
{
    QStringList counts;
    for (const Generation& generation : generationsOf(settings)) {
        counts << formatNumber(generation.count);
    }
    return QString("%1·(%2) = %3")
        .arg(settings.waveSize)
        .arg(counts.join(" + "), formatNumber(hitsPerWave(settings)));
}

} // namespace

Question askHits(Random random)
{
    const Settings settings = randomWave(random);
    const std::vector<Generation> generations = generationsOf(settings);
    Settings oneSplitMore = settings;
    oneSplitMore.minRadius -= 0.5;
    Variables v{{"N", settings.waveSize},
                {"R", settings.waveRadius},
                {"n", settings.fragments},
                {"r_min", settings.minRadius}};
    v.merge(notationsOf(findById(lesson().formulas, "shrink")->equation));
    return {.prompt =
                Text("Asteroids", "A wave has {N} asteroids of radius {R}. A hit removes an "
                                  "asteroid, and if its radius r was over {r_min} it leaves {n} "
                                  "fragments of radius {=r′}. How many hits clear the whole wave?")
                    .fill(v),
            .figure = firstSplit(settings),
            .labels = {Text("Asteroids", "Hits").toString()},
            .answer = {hitsPerWave(settings)},
            .mistakes =
                {{{settings.waveSize * generations.back().count},
                  Text("Asteroids",
                       "You counted only the smallest pieces. The bigger ones each take a hit too.")
                      .toString()},
                 {{hitsToClear(generations)},
                  Text("Asteroids", "That clears one asteroid. The wave has {N}.").fill(v)},
                 {{hitsPerWave(oneSplitMore)},
                  Text("Asteroids",
                       "One split too many: a radius of exactly {r_min} is not over {r_min}.")
                      .fill(v)}},
            .hint = Text("Asteroids", "Draw the tree of one asteroid, a row for each radius, and "
                                      "count every circle in it.")
                        .toString(),
            .solution = waveSum(settings),
            .showMe = waveShown(settings)};
}

Question askDesign(Random random)
{
    Settings wanted;
    wanted.waveSize = random.whole(2, 7);
    wanted.fragments = random.pick(std::array{2, 4, 5, 6});
    const double hits = hitsPerWave(wanted);
    return {.prompt = Text("Asteroids", "Design a level: set the sliders so that a wave of two or "
                                        "more asteroids, which split, takes exactly {H} hits.")
                          .fill({{"H", hits}}),
            .kind = AnswerKind::Goal,
            .hint = Text("Asteroids", "Find the hits for one asteroid, 1 + n + n², and see whether "
                                      "that divides the goal.")
                        .toString(),
            .solution = waveSum(wanted),
            .start = {.scene = openingScene(lesson()), .overlays = {"tree"}, .formulas = {"wave"}},
            .unmet =
                [hits](const Space& world) {
                    const Settings& settings = world.settings;
                    if (settings.waveSize < 2 || !splits(settings.waveRadius, settings.minRadius)) {
                        return Text("Asteroids", "Use two or more asteroids, big enough to split.")
                            .toString();
                    }
                    return hitsPerWave(settings) == hits
                               ? QString()
                               : Text("Asteroids", "Your wave takes {sum}, but the goal is {H}.")
                                     .fill({{"sum", waveSum(settings)}, {"H", hits}});
                },
            .showMe = waveShown(wanted)};
}

} // namespace pixelaula::asteroids
