#include "engine/history.h"

#include "engine/cards.h"
#include "engine/tick.h"

namespace pixelaula {
namespace {

class PixelWatcher : public RecordingListener {
public:
    explicit PixelWatcher(QPoint pixel) : m_pixel(pixel) {}

    void hear(const Report& report) override
    {
        note(report);
        const Step& step = *report.site.step;
        const Rgba before = std::exchange(m_colour, canvas.at(m_pixel));
        if (step.wipes) {
            steps.clear();
        }
        if (step.wipes || cellOnCanvas(report) == m_pixel) {
            steps.push_back({recordOf(report)});
        } else if (before != m_colour && step.level != Level::Tick) {
            steps.push_back({recordOf(report), std::pair(before, m_colour)});
        }
    }

    bool skip(const QRect& cells, qint64 count) override
    {
        return skipIf(!cells.contains(m_pixel), count);
    }

    PixelBuffer canvas; ///< Empty until the last tick is drawn.
    std::vector<PixelStep> steps;

private:
    QPoint m_pixel;
    Rgba m_colour = transparent;
};

/// Whether any of its steps is about a pixel, which may then last from one tick to the next.
bool hasLastingPixels(const Lesson& lesson)
{
    return std::ranges::any_of(lesson.operations, [](const Step* operation) {
        return std::ranges::count(operation->items, Level::Cell, &Step::level) > 0;
    });
}

} // namespace

QString PixelStep::sentence(const Lesson& lesson, QPoint pixel) const
{
    if (!change) {
        return sentenceOf(lesson, record);
    }
    const Step& step = record.step();
    Variables variables = variablesOf(lesson, record);
    variables.merge({{"pixelColour", change->second}});
    const QString why = step.atPixel ? step.atPixel(variables, pixel) : sentenceOf(lesson, record);
    const Text result = change->first == transparent
                            ? Text("Pixel", "The pixel becomes {after}.")
                            : Text("Pixel", "The pixel goes from {before} to {after}.");
    return why + " " + result.fill({{"before", change->first}, {"after", change->second}});
}

std::vector<PixelStep> pixelHistory(Run run, int ticks, QPoint pixel, const Progress& progress)
{
    const int now = ticks - 1;
    const int wiped =
        hasLastingPixels(run.lesson()) ? latestOf(run.wipedTicks(), now).value_or(0) : now;
    PixelWatcher watcher(pixel);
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
    drawFrame(*world, watcher.canvas, trace);
    return std::move(watcher.steps);
}

} // namespace pixelaula
