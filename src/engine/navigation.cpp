#include "engine/navigation.h"

#include "core/input_limits.h"

namespace pixelaula {
namespace {

qint64 stepIndex(Timeline& timeline)
{
    return timeline.step() ? timeline.step()->index : timeline.survey().count;
}

/// An index just off either end of the tick leads into the neighbouring tick.
bool goToStep(Timeline& timeline, qint64 index)
{
    if (index < 1 || index > timeline.survey().count) {
        const int ticks = timeline.ticks() + (index < 1 ? -1 : 1);
        if (ticks < 1 || ticks > limits::ticks) {
            return false;
        }
        timeline.seek(ticks);
        index = index < 1 ? timeline.survey().count : 1;
    }
    timeline.showStep(index);
    return true;
}

bool goToNextEvent(Timeline& timeline)
{
    const std::vector<qint64>& here = timeline.survey().notable;
    if (const auto next = std::ranges::upper_bound(here, stepIndex(timeline)); next != here.end()) {
        return goToStep(timeline, *next);
    }
    // What has not been run yet is tried on a copy, so that finding nothing changes nothing.
    constexpr int secondsAhead = 30;
    const Run& run = timeline.run();
    const auto known = std::ranges::lower_bound(run.eventfulTicks(), timeline.ticks());
    int ticks = known == run.eventfulTicks().end() ? 0 : *known + 1;
    if (ticks == 0) {
        const int horizon =
            std::min(limits::ticks, run.length() + secondsAhead * run.lesson().ticksPerSecond);
        std::unique_ptr<World> world = timeline.worldAfterTick().clone();
        Trace trace;
        while (!trace.wasEventful() && world->tick < horizon) {
            timeline.progress().update(world->tick, horizon);
            run.runNext(world, trace);
        }
        if (!trace.wasEventful()) {
            return false;
        }
        ticks = world->tick;
    }
    timeline.seek(ticks);
    return goToStep(timeline, timeline.survey().notable.front());
}

/// Seeks to the latest tick before `tick` in which something happened.
bool seekEventfulBefore(Timeline& timeline, int tick)
{
    const std::optional<int> found = latestOf(timeline.run().eventfulTicks(), tick - 1);
    if (found) {
        timeline.seek(*found + 1);
    }
    return found.has_value();
}

bool goToPreviousEvent(Timeline& timeline)
{
    const std::vector<qint64>& here = timeline.survey().notable;
    if (const auto later = std::ranges::lower_bound(here, stepIndex(timeline));
        later != here.begin()) {
        return goToStep(timeline, *std::prev(later));
    }
    return seekEventfulBefore(timeline, timeline.ticks() - 1) &&
           goToStep(timeline, timeline.survey().notable.back());
}

bool goToNew(Timeline& timeline, bool forwards)
{
    const std::vector<qint64> firsts = firstOfEachKind(timeline.stretches());
    const qint64 index = stepIndex(timeline);
    if (!forwards) {
        const auto later = std::ranges::lower_bound(firsts, index);
        return goToStep(timeline, later == firsts.begin() ? 0 : *std::prev(later));
    }
    const auto next = std::ranges::upper_bound(firsts, index);
    return next != firsts.end() ? goToStep(timeline, *next)
                                : goToNextEvent(timeline) || goToStep(timeline, index + 1);
}

/// The first from the operation in view on, so that it is about the same hole or the same disc.
bool goToKindInTick(Timeline& timeline, const Step& kind)
{
    const qint64 from =
        timeline.step() ? timeline.survey().operationAt(stepIndex(timeline)).index : 0;
    std::optional<qint64> found;
    for (const KindListener::Stretch& stretch : timeline.stretches()) {
        if (stretch.step == &kind && (!found || (*found < from && stretch.first >= from))) {
            found = stretch.first;
        }
    }
    return found && goToStep(timeline, *found);
}

} // namespace

bool navigate(Timeline& timeline, const Step& kind)
{
    constexpr int mostEvents = 30;
    if (goToKindInTick(timeline, kind)) {
        return true;
    }
    for (const bool forwards : {false, true}) {
        Timeline other = timeline;
        for (int i = 0; i < mostEvents; ++i) {
            other.seek(other.ticks());
            if (!(forwards ? goToNextEvent(other) : seekEventfulBefore(other, other.ticks() - 1))) {
                break;
            }
            if (goToKindInTick(other, kind)) {
                timeline = std::move(other);
                return true;
            }
        }
    }
    return false;
}

bool navigate(Timeline& timeline, Move move)
{
    if (move == Move::LastEvent) {
        const bool found = seekEventfulBefore(timeline, timeline.ticks());
        return goToStep(timeline, found ? timeline.survey().notable.front() : 1);
    }
    const Survey& survey = timeline.survey();
    const qint64 index = stepIndex(timeline);
    const qint64 nextOperation = survey.endOf(survey.operationAt(index));
    switch (move) {
    case Move::NextStep:
        return goToStep(timeline, index + 1);
    case Move::PreviousStep:
        return goToStep(timeline, index - 1);
    case Move::NextNew:
    case Move::PreviousNew:
        return goToNew(timeline, move == Move::NextNew);
    case Move::NextOperation:
        return goToStep(timeline, nextOperation);
    case Move::PreviousOperation:
        return goToStep(timeline, index > 1 ? survey.operationAt(index - 1).index : 0);
    case Move::Out: {
        const bool withinItems =
            index > survey.operationAt(index).index && index < nextOperation - 1;
        return index < survey.count &&
               goToStep(timeline, withinItems ? nextOperation - 1 : survey.count);
    }
    case Move::NextEvent:
        return goToNextEvent(timeline);
    default:
        return goToPreviousEvent(timeline);
    }
}

} // namespace pixelaula
