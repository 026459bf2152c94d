// Going anywhere in a long run, and what keeping that possible costs.
#include "bench/measure.h"
#include "bench/sections.h"
#include "engine/navigation.h"
#include "engine/tick.h"
#include "lessons/catalog.h"
#include "support/scenes.h"

namespace pixelaula::bench {
namespace {

constexpr int jumps = 300;

qint64 anyStep(Timeline& timeline, Random& random)
{
    return 1 + static_cast<qint64>(random.unit() * static_cast<double>(timeline.survey().count));
}

/// Milliseconds for a tick and its frame: alone, and through the timeline.
std::pair<double, double> playWithAndWithoutHistory(const Lesson& lesson, Scene scene)
{
    constexpr int stretch = 60;
    const int rounds = scene.ticks / stretch;
    scene.ticks = 0;
    Timeline kept(lesson, scene);
    std::unique_ptr<World> bare = startWorld(lesson, scene);
    PixelBuffer canvas;
    const auto runBare = [&] {
        Trace silent;
        kept.run().runNext(bare, silent);
        drawFrame(*bare, canvas, silent);
    };
    // Copies are stored seldom, and a median of single ticks would hide them.
    const auto timeStretch = [](const auto& runOne) {
        return millisecondsOf([&] {
                   for (int tick = 0; tick < stretch; ++tick) {
                       runOne();
                   }
               }) /
               stretch;
    };
    const Times ms =
        interleave(rounds, {[&](int /*round*/) { return timeStretch(runBare); },
                            [&](int /*round*/) { return timeStretch([&] { kept.advance(); }); }});
    return {ms[0], ms[1]};
}

void measureLongRun(const Lesson& lesson)
{
    const int ticks = 10 * 60 * lesson.ticksPerSecond;
    Timeline timeline = testing::playAtRandom(lesson, openingScene(lesson), Random(5), ticks);
    const Scene scene = timeline.scene();
    // The same jumps three times, so that one stray delay does not pass for the worst case.
    std::vector<std::array<Times, 3>> times(jumps);
    for (int round = 0; round < 3; ++round) {
        Random random(6);
        const QList<int>& eventful = timeline.run().eventfulTicks();
        for (int i = 0; i < jumps; ++i) {
            // Every other jump is to a tick in which something happened, where steps are many.
            const int anywhere = random.whole(1, ticks);
            const int to = i % 2 == 0 ? anywhere : latestOf(eventful, anywhere).value_or(0) + 1;
            const auto move = static_cast<Move>(random.whole(0, static_cast<int>(Move::LastEvent)));
            auto& [seeks, steps, moves] = times[i];
            seeks.push_back(millisecondsOf([&] { timeline.seek(to); }));
            steps.push_back(millisecondsOf([&] { timeline.showStep(anyStep(timeline, random)); }));
            moves.push_back(millisecondsOf([&] { navigate(timeline, move); }));
        }
    }
    const auto worst = [&](int kind) {
        double most = 0;
        for (const auto& jump : times) {
            most = std::max(most, medianOf(jump[kind]));
        }
        return figure(most);
    };
    const auto [bare, kept] = playWithAndWithoutHistory(lesson, scene);
    printRow({lesson.id, worst(0), worst(1), worst(2),
              figure(static_cast<double>(timeline.run().historyBytes()) / 1e6), figure(1000 * bare),
              figure(100 * (kept / bare - 1))});
}

void measureLongTick(const QString& name, const QByteArray& scene)
{
    Timeline timeline = testing::runScene(scene);
    Random random(8);
    const auto jump = [&](int /*i*/) { timeline.showStep(anyStep(timeline, random)); };
    const double first = timesOf(1, jump).front();
    printRow({name, QString::number(timeline.survey().count), figure(first),
              figure(percentile(timesOf(50, jump), 1))});
}

} // namespace

void measureTimeline()
{
    printHeading("Ten minutes of random play: the worst of 300, in ms",
                 {"Lesson", "Seek", "Step", "Step key", "History, MB", "Tick and draw, µs",
                  "History adds, %"});
    for (const Lesson* lesson : allLessons()) {
        measureLongRun(*lesson);
    }

    printHeading("Within one long tick, in ms", {"Tick", "Steps", "First step", "Worst of 50"});
    measureLongTick("5000 particles of fire",
                    "{'lesson': 'buffer', 'params': {'demo': 'fire', 'count': 5000}}");
    measureLongTick("40000 particles of smoke",
                    "{'lesson': 'buffer', 'params': {'demo': 'smoke', 'count': 40000}}");
    measureLongTick("baking a frame of 256 px",
                    "{'lesson': 'sheet', 'params': {'frameSize': 256}}");
}

} // namespace pixelaula::bench
