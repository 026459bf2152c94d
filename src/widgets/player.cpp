// The player's clock and input. Changing or replacing its run is in player_runs.cpp.
#include "widgets/player.h"

#include "core/input_limits.h"

namespace pixelaula {

Player::Player(const Lesson& lesson, QWidget* page)
    : m_page(page), m_timeline(lesson, openingScene(lesson)), m_defaults(m_timeline.world().clone())
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &Player::onTimer);
    publish();
}

double Player::valueOf(const Parameter& parameter) const
{
    return parameter.load(m_timeline.worldAfterTick());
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
    m_speed = speed;
    updateTimer();
}

void Player::setSeen(bool seen)
{
    m_seen = seen;
    updateTimer();
}

void Player::updateTimer()
{
    m_timer.stop();
    if (m_playing && m_seen) {
        m_owed = 0.5;
        m_clock.start();
        m_timer.start(std::max(16, static_cast<int>(1000 / (lesson().ticksPerSecond * m_speed))));
    }
}

void Player::onTimer()
{
    const double seconds = std::min(0.1, static_cast<double>(m_clock.nsecsElapsed()) * 1e-9);
    m_clock.start();
    if (isStepping()) {
        return runSlowMotion(seconds);
    }
    m_owed += seconds * lesson().ticksPerSecond * m_speed;
    if (m_owed < 1) {
        return;
    }
    // A computer that cannot keep up plays slower, and still answers the mouse.
    constexpr int patienceMs = 10;
    for (; m_owed >= 1 && m_clock.elapsed() < patienceMs; m_owed -= 1) {
        runLiveTick();
    }
    m_owed -= std::floor(m_owed);
    publish();
}

void Player::runLiveTick()
{
    if (m_timeline.ticks() == limits::ticks) {
        remember(m_timeline.scene());
        m_timeline = Timeline(lesson(), freshScene());
    }
    const Keys keys{m_held.left || m_tapped.left, m_held.right || m_tapped.right,
                    m_held.up || m_tapped.up, m_held.down || m_tapped.down, m_tapped.action};
    m_tapped = {};
    Events input = std::exchange(m_pending, {});
    // With hands off, a recorded future plays as it was.
    if (keys != Keys() || !input.empty() || m_timeline.ticks() >= m_timeline.run().length()) {
        std::ranges::move(lesson().steer(m_timeline.worldAfterTick(), keys),
                          std::back_inserter(input));
    }
    QElapsedTimer stopwatch;
    stopwatch.start();
    m_timeline.advance(std::move(input));
    m_frameTime += 0.2 * (static_cast<double>(stopwatch.nsecsElapsed()) * 1e-6 - m_frameTime);
}

void Player::runSlowMotion(double seconds)
{
    // Short operations go at a pace that can be followed; a long one takes a few seconds in all.
    const Survey& survey = m_timeline.survey();
    const qint64 index = m_timeline.step()->index;
    const Survey::Operation& operation = survey.operationAt(index);
    const auto steps = static_cast<double>(survey.endOf(operation) - operation.index);
    m_owed += seconds * m_speed * std::max(3.0, steps / 6);
    if (m_owed < 1) {
        return;
    }
    if (index == survey.count) {
        navigate(m_timeline, Move::NextStep);
    } else {
        m_timeline.showStep(std::min(index + static_cast<qint64>(m_owed), survey.endOf(operation)));
    }
    m_owed -= std::floor(m_owed);
    setPlaying(m_timeline.step()->index < m_timeline.survey().count);
    publish();
}

void Player::seek(int ticks)
{
    setPlaying(false);
    m_timeline.seek(std::clamp(ticks, 1, m_timeline.run().length()));
    publish();
}

void Player::nextTick()
{
    setPlaying(false);
    runLiveTick();
    publish();
}

void Player::showStep(int tick, qint64 index)
{
    setPlaying(false);
    if (tick + 1 != m_timeline.ticks()) {
        m_timeline.seek(tick + 1);
    }
    m_timeline.showStep(index);
    publish();
}

bool Player::move(Move move)
{
    setPlaying(false);
    const bool found = navigate(m_timeline, move);
    publish();
    return found;
}

void Player::point(const Pointer& pointer)
{
    std::ranges::move(lesson().point(m_timeline.worldAfterTick(), pointer),
                      std::back_inserter(m_pending));
    if (m_pending.empty() || (m_playing && !isStepping())) {
        return;
    }
    const bool wasStepping = isStepping();
    nextTick();
    if (wasStepping) {
        showStep(m_timeline.ticks() - 1, 1);
    }
}

void Player::setKey(bool Keys::* key, bool down)
{
    m_held.*key = down;
    if (down) {
        m_tapped.*key = true;
        if (!m_playing) {
            nextTick();
        }
    }
}

void Player::publish()
{
    std::vector<double> values;
    values.reserve(lesson().parameters.size());
    for (const Parameter& parameter : lesson().parameters) {
        values.push_back(valueOf(parameter));
    }
    const qint64 art = world().art.image.cacheKey();
    if (values != m_published || art != m_publishedArt || world().art.layout != m_publishedLayout) {
        m_published = std::move(values);
        m_publishedArt = art;
        m_publishedLayout = world().art.layout;
        emit settingsChanged();
    }
    emit moved();
}

} // namespace pixelaula
