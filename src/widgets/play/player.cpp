// The player's clock and input. Its edits, undo and visits are in player_edits.cpp.
#include "widgets/play/player.h"

#include "engine/live_tick.h"
#include "engine/own_rules.h"
#include "widgets/play/gestures.h"

namespace pixelaula {
namespace {

/// What the worker found while it ran some ticks.
struct TickReport {
    bool acted = false;
    bool startedAgain = false;
};

/// With none `due`, a tick runs only if the input makes something happen.
TickReport runLive(Timeline& timeline, int due, LiveInput input, Keys held)
{
    // A computer that cannot keep up plays slower, and still answers the mouse.
    constexpr int patienceMs = 10;
    TickReport report;
    const bool wasStepping = timeline.step().has_value();
    if (due == 0 && eventsFor(timeline, input).empty()) {
        return report;
    }
    QElapsedTimer stopwatch;
    stopwatch.start();
    int done = 0;
    do {
        report.startedAgain = makeRoomForTick(timeline) || report.startedAgain;
        Events events = eventsFor(timeline, input);
        report.acted = report.acted || (!events.empty() && !input.isHandsOff());
        timeline.advance(std::move(events));
        input = {held};
    } while (++done < due && stopwatch.elapsed() < patienceMs);
    if (due == 0 && wasStepping) {
        timeline.showStep(1);
    }
    return report;
}

} // namespace

Player::Player(const Lesson& lesson)
    : m_replayer(Timeline(lesson, openingScene(lesson))), m_defaults(world().clone()),
      m_inputGesture(currentGesture())
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &Player::onTimer);
    connect(&m_replayer, &Replayer::settled, this, &Player::publish);
    connect(&m_replayer, &Replayer::failed, this, [this] { setPlaying(false); });
    publish();
}

double Player::valueOf(const Parameter& parameter) const
{
    const auto wanted = m_wanted.find(&parameter);
    return wanted != m_wanted.end() ? wanted->second : parameter.load(timeline().worldAfterTick());
}

double Player::defaultOf(const Parameter& parameter) const
{
    return parameter.load(*m_defaults);
}

void Player::setPlaying(bool playing)
{
    if (std::exchange(m_playing, playing) != playing) {
        updateTimer();
        emit playingChanged();
    }
}

void Player::setSpeed(double speed)
{
    if (std::exchange(m_speed, speed) != speed) {
        updateTimer();
        emit playingChanged();
    }
}

void Player::setSeen(bool seen)
{
    m_seen = seen;
    updateTimer();
}

bool Player::shouldRun() const
{
    return m_playing && m_seen && !isAtRest(timeline());
}

void Player::updateTimer()
{
    m_timer.stop();
    if (shouldRun()) {
        m_owed = 0.5;
        m_clock.start();
        m_timer.start(std::max(16, static_cast<int>(1000 / (lesson().ticksPerSecond * m_speed))));
    } else if (!m_pointers.empty()) {
        runTicks(0, false);
    }
}

void Player::onTimer()
{
    if (!m_replayer.isIdle()) {
        return;
    }
    const double seconds = std::min(0.1, static_cast<double>(m_clock.nsecsElapsed()) * 1e-9);
    m_clock.start();
    if (isStepping()) {
        return runSlowMotion(seconds);
    }
    m_owed += seconds * lesson().ticksPerSecond * m_speed;
    if (m_owed >= 1) {
        const auto due = static_cast<int>(m_owed);
        m_owed -= due;
        runTicks(due, true);
    }
}

void Player::runTicks(int due, bool isPlay)
{
    const Keys keys{m_held.left || m_tapped.left, m_held.right || m_tapped.right,
                    m_held.up || m_tapped.up, m_held.down || m_tapped.down, m_tapped.action};
    const LiveInput input{keys, std::exchange(m_pointers, {})};
    const Keys held{m_held.left, m_held.right, m_held.up, m_held.down};
    m_tapped = {};
    const auto report = std::make_shared<TickReport>();
    const auto done = [this, report, gesture = m_inputGesture](const Timeline& before) {
        if (report->acted) {
            noteEdit(before, Edit::Action, QString::number(gesture));
        } else if (report->startedAgain) {
            // The student did not do this, so it is no step of undo.
            emit edited(before, Edit::Time);
        }
    };
    m_replayer.ask({.change = [=](Timeline& copy) { *report = runLive(copy, due, input, held); },
                    .done = done,
                    .isPlay = isPlay});
}

void Player::runSlowMotion(double seconds)
{
    // Short operations go at a pace that can be followed; a long one takes a few seconds in all.
    const Survey& survey = timeline().surveyOfStep();
    const qint64 index = timeline().step()->index;
    const Survey::Operation& operation = survey.operationAt(index);
    const auto steps = static_cast<double>(survey.endOf(operation) - operation.index);
    m_owed += seconds * m_speed * std::max(3.0, steps / 6);
    if (m_owed < 1) {
        return;
    }
    const qint64 next = std::min(index + static_cast<qint64>(m_owed), survey.endOf(operation));
    m_owed -= std::floor(m_owed);
    ask({.change =
             [next](Timeline& copy) {
                 next > copy.survey().count ? void(navigate(copy, Move::NextStep))
                                            : copy.showStep(next);
             },
         .done =
             [this](const Timeline&) {
                 if (m_replayer.isIdle() &&
                     timeline().step()->index == timeline().surveyOfStep().count) {
                     setPlaying(false);
                 }
             },
         .isPlay = true});
}

void Player::ask(Replayer::Request request)
{
    if (!m_pointers.empty()) {
        runTicks(0, false);
    }
    m_replayer.ask(std::move(request));
}

void Player::moveTo(Replayer::Change change)
{
    setPlaying(false);
    ask({.change = std::move(change), .subject = "place"});
}

void Player::seek(int ticks)
{
    moveTo([ticks](Timeline& copy) { copy.seek(std::clamp(ticks, 1, copy.run().length())); });
}

void Player::showStep(int tick, qint64 index)
{
    moveTo([tick, index](Timeline& copy) {
        if (tick + 1 != copy.ticks()) {
            copy.seek(std::min(tick + 1, copy.run().length()));
        }
        copy.showStep(index);
    });
}

void Player::showKind(const Step& kind)
{
    setPlaying(false);
    const auto found = std::make_shared<bool>();
    ask({.change = [&kind, found](Timeline& copy) { *found = navigate(copy, kind); },
         .done = [this, found](const Timeline&) { m_foundNothing = !*found; },
         .subject = "place"});
}

void Player::nextTick()
{
    setPlaying(false);
    if (!m_replayer.isBehind()) {
        runTicks(1, false);
    }
}

void Player::move(Move move)
{
    setPlaying(false);
    if (m_replayer.isBehind()) {
        return;
    }
    const auto found = std::make_shared<bool>();
    const auto passed = std::make_shared<Passed>();
    const auto change = [move, found, passed](Timeline& copy) {
        const std::optional<StepRecord> from = copy.step();
        *found = navigate(copy, move);
        if (move == Move::NextNew && from && from->tick == copy.step()->tick) {
            *passed = passedBetween(copy.stretches(), from->index, copy.step()->index);
        }
    };
    ask({.change = change, .done = [this, move, found, passed](const Timeline&) {
             m_justPassed = *passed;
             m_foundNothing = !*found && (move == Move::NextEvent || move == Move::PreviousEvent);
         }});
}

void Player::point(Pointer pointer)
{
    pointer.from = pointer.dragging ? m_lastPoint : pointer.position;
    m_lastPoint = pointer.position;
    if (!pointer.dragging && !m_pointers.empty()) {
        runTicks(0, false);
    }
    m_inputGesture = currentGesture();
    m_pointers.push_back(pointer);
    // A press gets a tick of its own, so that it is a step of undo of its own.
    if (!pointer.dragging || !m_timer.isActive() || isStepping()) {
        m_owed = std::max(-1.0, m_owed - 1);
        runTicks(0, false);
    }
}

void Player::setKey(bool Keys::* key, bool down)
{
    m_held.*key = down;
    if (down) {
        m_inputGesture = currentGesture();
        m_tapped.*key = true;
        if (!m_playing) {
            nextTick();
        }
    }
}

void Player::publish()
{
    if (m_replayer.isIdle()) {
        m_wanted.clear();
    }
    if (m_timer.isActive() != shouldRun()) {
        updateTimer();
    }
    std::vector<double> values;
    for (const Parameter& parameter : lesson().parameters) {
        values.insert(values.end(),
                      {valueOf(parameter), parameter.load(timeline().worldAfterTick())});
    }
    const qint64 art = world().art.image.cacheKey();
    const QJsonObject rules = ruleTextsOf(lesson(), timeline().worldAfterTick());
    if (values != m_published || art != m_publishedArt || world().art.layout != m_publishedLayout ||
        rules != m_publishedRules) {
        m_publishedRules = rules;
        m_published = std::move(values);
        m_publishedArt = art;
        m_publishedLayout = world().art.layout;
        emit settingsChanged();
    }
    m_passed = std::exchange(m_justPassed, {});
    emit moved();
    if (std::exchange(m_foundNothing, false)) {
        emit foundNothing();
    }
}

} // namespace pixelaula
