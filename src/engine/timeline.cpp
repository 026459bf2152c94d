#include "engine/timeline.h"

#include "engine/own_rules.h"
#include "engine/tick.h"

#include <QElapsedTimer>

namespace pixelaula {

Timeline::Timeline(const Lesson& lesson, const Scene& scene, Progress progress)
    : m_run(lesson, scene), m_progress(std::move(progress))
{
    seek(scene.ticks);
    if (scene.step && scene.ticks > 0) {
        showStep(*scene.step);
    }
}

Take Timeline::take() const
{
    Take take = m_run.take();
    take.outline.ticks = ticks();
    take.outline.step = m_step ? std::optional(address()) : std::nullopt;
    return take;
}

Scene Timeline::freshScene() const
{
    const Scene& current = m_run.take().outline;
    Scene scene{.lesson = current.lesson,
                .seed = current.seed,
                .params = paramsOf(lesson(), *m_world),
                .art = current.art,
                .rules = ruleTextsOf(lesson(), *m_world),
                .target = current.target};
    // A challenge is nothing without its shots and its keys.
    if (!current.target.challenge.isEmpty()) {
        std::ranges::copy_if(m_run.take().events.all(), std::back_inserter(scene.events),
                             &Event::isAction);
        scene.ticks = current.target.loop > 0 ? 1 : ticks();
    }
    return scene;
}

void Timeline::show(const Take& take)
{
    m_run.become(take);
    m_world.reset();
    m_before.reset();
    m_survey.reset();
    seek(std::max(1, take.outline.ticks));
    if (take.outline.step) {
        showStep(*take.outline.step);
    }
}

PixelBuffer& Timeline::canvasToDrawOn()
{
    if (!m_spare.image().isNull()) {
        m_canvas = std::exchange(m_spare, {});
    }
    return m_canvas;
}

void Timeline::seek(int ticks)
{
    if (m_world && ticks != m_world->tick) {
        m_before.reset();
        m_survey.reset();
    }
    m_step.reset();
    m_pinned.reset();
    m_halfway.reset();
    m_run.bring(m_world, ticks, m_progress);
    Trace silent;
    const std::optional<RuleTrouble> trouble = drawFrame(*m_world, canvasToDrawOn(), silent);
    const bool earlierHolds = m_drawTrouble && m_drawTrouble->line &&
                              m_drawTrouble->tick < ticks - 1 &&
                              isInUse(lesson(), *m_world, *m_drawTrouble->rule);
    if (!earlierHolds || (trouble && !trouble->line)) {
        m_drawTrouble = trouble;
    }
    m_target = target().challenge.isEmpty()
                   ? nullptr
                   : std::make_shared<const TargetRun>(m_run, ticks, m_target.get(), m_progress);
}

void Timeline::advance(Events input)
{
    if (target().loop > 0 && ticks() >= target().loop && input.empty()) {
        return seek(1);
    }
    if (!input.empty()) {
        m_run.branch(ticks(), std::move(input));
    }
    QElapsedTimer stopwatch;
    stopwatch.start();
    seek(ticks() + 1);
    m_frameMilliseconds +=
        0.2 * (static_cast<double>(stopwatch.nsecsElapsed()) * 1e-6 - m_frameMilliseconds);
}

void Timeline::set(const Parameter& parameter, double value)
{
    if (parameter.effect != Effect::Restart) {
        return insertSetting(setEvent(parameter, value), parameter.effect);
    }
    Scene scene = freshScene();
    scene.params[parameter.id] = parameter.toJson(value);
    restartAs(scene);
}

void Timeline::set(const RuleSpec& rule, const QString& text)
{
    const auto put = [&](QJsonObject& rules) {
        text.isEmpty() ? rules.remove(rule.id) : void(rules.insert(rule.id, text));
    };
    if (!target().challenge.isEmpty()) {
        // The target has had its rule from the start, so only the same can be compared with it.
        Take whole = take();
        put(whole.outline.rules);
        show(whole);
    } else if (rule.effect == Effect::Restart) {
        Scene scene = freshScene();
        put(scene.rules);
        restartAs(scene);
    } else {
        insertSetting(ruleEvent(rule, text), rule.effect);
    }
}

void Timeline::restartAs(Scene scene)
{
    scene.step = take().outline.step;
    show(Take(std::move(scene)));
}

void Timeline::insertSetting(const Event& event, Effect effect)
{
    const std::optional<StepAddress> place = m_step && !m_pinned ? address() : m_pinned;
    const int now = std::max(0, ticks() - 1);
    const int from =
        effect == Effect::LastEvent ? latestOf(m_run.eventfulTicks(), now).value_or(now) : now;
    m_run.insertSet(event, from, now);
    if (from < now) {
        m_before.reset();
    }
    m_survey.reset();
    m_world = m_before ? m_before->clone() : nullptr;
    m_run.bring(m_world, now + 1, m_progress);
    seek(now + 1);
    if (place) {
        showStep(*place);
        m_pinned = place;
    }
}

std::unique_ptr<World> Timeline::worldBeforeTick()
{
    if (!m_before) {
        std::unique_ptr<World> before;
        m_run.bring(before, ticks() - 1, m_progress);
        m_before = std::move(before);
    }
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
        m_stretches.reset();
        Surveyor surveyor;
        listenToTick(surveyor);
        m_survey = std::make_shared<const Survey>(std::move(surveyor.survey));
    }
    return *m_survey;
}

const Stretches& Timeline::stretches()
{
    survey();
    if (!m_stretches) {
        KindListener listener;
        listenToTick(listener);
        m_stretches = std::make_shared<const Stretches>(std::move(listener.stretches));
    }
    return *m_stretches;
}

void Timeline::showStep(qint64 index)
{
    Stopper stopper(ticks() - 1, std::clamp<qint64>(index, 1, survey().count));
    Trace trace(stopper);
    std::unique_ptr<World> halfway = worldBeforeTick();
    m_pinned.reset();
    bool drawing = false;
    try {
        m_run.runNext(halfway, trace);
        drawing = true;
        canvasToDrawOn().clear();
        drawFrame(*halfway, m_canvas, trace);
    } catch (const StepRecord& reached) {
        m_step = reached;
    }
    if (!drawing) {
        Trace silent;
        drawFrame(*halfway, canvasToDrawOn(), silent);
    }
    m_halfway = std::move(halfway);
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

StepAddress Timeline::address() const
{
    const Survey::Operation& operation = m_survey->operationAt(m_step->index);
    const auto occurrence = std::ranges::count(m_survey->operations.data(), &operation + 1,
                                               operation.step, &Survey::Operation::step);
    const QList<int> item = itemOf(m_step->report);
    return {operation.step->id, static_cast<int>(occurrence), item,
            item.isEmpty() ? QString() : m_step->step().id};
}

} // namespace pixelaula
