#include "lesson/history.h"

#include "lesson/tick.h"

namespace pixelaula {

std::vector<StepRecord> pixelHistory(Run run, int ticks, QPoint pixel, const Progress& progress)
{
    const int now = ticks - 1;
    const int wiped = latestOf(run.wipedTicks(), now).value_or(0);
    ItemWatcher watcher({pixel.x(), pixel.y()});
    Trace trace(watcher);
    std::unique_ptr<World> world;
    const auto watch = [&](int tick) {
        const double done = 1.0 * (tick - wiped) / (ticks - wiped);
        progress.update(done, 1);
        run.bring(world, tick, progress.part(done, done));
        watcher.startTick(tick);
        run.runNext(world, trace);
    };
    // Only an announced tick changes pixels that last.
    for (const int tick : run.eventfulTicks()) {
        if (tick >= wiped && tick < now) {
            watch(tick);
        }
    }
    watch(now);
    PixelBuffer canvas;
    drawFrame(*world, canvas, trace);
    return {watcher.records.begin() + static_cast<std::ptrdiff_t>(watcher.sinceWipe),
            watcher.records.end()};
}

} // namespace pixelaula
