#include "lesson/timeline.h"

#include "lesson/tick.h"

namespace pixelaula {

Timeline::Timeline(const Lesson& lesson, const Scene& scene, const Progress& progress)
    : m_run(lesson, scene)
{
    seek(scene.ticks, progress);
    if (scene.step && scene.ticks > 0) {
        showStep(*scene.step);
    }
}

Scene Timeline::scene()
{
    Scene scene = m_run.scene();
    scene.ticks = ticks();
    scene.step = m_step ? std::optional(address()) : std::nullopt;
    return scene;
}

void Timeline::seek(int ticks, const Progress& progress)
{
    if (m_world && ticks != m_world->tick) {
        m_before.reset();
        m_survey.reset();
    }
    m_step.reset();
    m_pinned.reset();
    m_halfway.reset();
    m_run.bring(m_world, ticks, progress);
    Trace silent;
    drawFrame(*m_world, m_canvas, silent);
}

void Timeline::advance(Events input)
{
    if (!input.empty()) {
        m_run.branch(ticks(), std::move(input));
    }
    seek(ticks() + 1);
}

void Timeline::set(const Parameter& parameter, double value)
{
    const std::optional<StepAddress> place = m_step && !m_pinned ? address() : m_pinned;
    const int now = std::max(0, ticks() - 1);
    const int from = parameter.effect == Effect::LastEvent
                         ? latestOf(m_run.eventfulTicks(), now).value_or(now)
                         : now;
    m_run.insertSet(setEvent(parameter, value), from, now);
    if (from < now) {
        m_before.reset();
    }
    m_survey.reset();
    m_world = m_before ? m_before->clone() : nullptr;
    m_run.bring(m_world, now + 1);
    seek(now + 1);
    if (place) {
        showStep(*place);
        m_pinned = place;
    }
}

std::unique_ptr<World> Timeline::worldBeforeTick()
{
    m_run.bring(m_before, ticks() - 1);
    return m_before->clone();
}

void Timeline::listenToTick(TraceListener& listener)
{
    std::unique_ptr<World> world = worldBeforeTick();
    PixelBuffer canvas;
    Trace trace(listener);
    m_run.runNext(world, trace);
    drawFrame(*world, canvas, trace);
}

const Survey& Timeline::survey()
{
    if (!m_survey) {
        Surveyor surveyor;
        listenToTick(surveyor);
        m_survey = std::move(surveyor.survey);
    }
    return *m_survey;
}

void Timeline::showStep(qint64 index)
{
    Stopper stopper(ticks() - 1, std::clamp<qint64>(index, 1, survey().count));
    Trace trace(stopper);
    m_halfway = worldBeforeTick();
    m_pinned.reset();
    bool drawing = false;
    try {
        m_run.runNext(m_halfway, trace);
        drawing = true;
        m_canvas.clear();
        drawFrame(*m_halfway, m_canvas, trace);
    } catch (const StepRecord& reached) {
        m_step = reached;
    }
    if (!drawing) {
        Trace silent;
        drawFrame(*m_halfway, m_canvas, silent);
    }
}

void Timeline::showStep(const StepAddress& address)
{
    const Survey::Operation* operation = &survey().operations.back();
    int seen = 0;
    for (const Survey::Operation& candidate : survey().operations) {
        if (candidate.step->id == address.operation && ++seen <= address.occurrence) {
            operation = &candidate;
        }
    }
    qint64 index = operation->index;
    if (!address.item.isEmpty()) {
        ItemWatcher watcher(address.item);
        listenToTick(watcher);
        for (const StepRecord& record : watcher.records) {
            const bool inOperation =
                record.index > operation->index && record.index < survey().endOf(*operation);
            if (inOperation && (index == operation->index || record.step().id == address.kind)) {
                index = record.index;
            }
        }
    }
    showStep(index);
}

StepAddress Timeline::address()
{
    const Survey::Operation& operation = survey().operationAt(m_step->index);
    const auto occurrence = std::ranges::count(survey().operations.data(), &operation + 1,
                                               operation.step, &Survey::Operation::step);
    const QList<int> item = itemOf(m_step->report);
    return {operation.step->id, static_cast<int>(occurrence), item,
            item.isEmpty() ? QString() : m_step->step().id};
}

} // namespace pixelaula
