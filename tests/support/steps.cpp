#include "support/steps.h"

#include "engine/tick.h"

#include <map>

namespace pixelaula::testing {
namespace {

struct Collector : RecordingListener {
    void hear(const Report& report) override
    {
        note(report);
        const int seen = ++counts[report.site.step];
        if (seen <= 400 || seen % 97 == 0) {
            records.push_back(recordOf(report));
        }
    }
    bool skip(const QRect& /*cells*/, qint64 steps) override
    {
        return skipIf(count() > 200'000, steps);
    }

    std::map<const Step*, int> counts;
    std::vector<StepRecord> records;
};

} // namespace

std::vector<StepRecord> stepsOf(const Timeline& timeline, int ticksOfScene)
{
    Run run = timeline.run();
    Collector collector;
    for (const int tick :
         QList{ticksOfScene - 1, timeline.ticks() - 1} + run.eventfulTicks().mid(0, 12)) {
        std::unique_ptr<World> world;
        PixelBuffer canvas;
        Trace trace(collector);
        run.bring(world, tick);
        collector.startTick(tick);
        run.runNext(world, trace);
        drawFrame(*world, canvas, trace);
    }
    return collector.records;
}

} // namespace pixelaula::testing
