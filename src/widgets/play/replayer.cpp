#include "widgets/play/replayer.h"

#include "widgets/progress_strip.h"

#include <QScopedValueRollback>

namespace pixelaula {

Replayer::Replayer(Timeline start) : m_timeline(std::move(start))
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(80);
    m_grace.callOnTimeout(this, &Replayer::dropIfStale);
    m_patience.setSingleShot(true);
    m_patience.setInterval(progressDelay);
    m_patience.callOnTimeout(this, [this] { setSlow(true); });
}

void Replayer::ask(Request request)
{
    if (!request.subject.isEmpty() && !m_waiting.empty() &&
        m_waiting.back().subject == request.subject) {
        m_waiting.pop_back();
    }
    m_waiting.push_back(std::move(request));
    m_grace.isActive() ? startNext() : dropIfStale();
}

bool Replayer::hasEdits() const
{
    return (m_worker.isBusy() && !m_isPlay) || !std::ranges::all_of(m_waiting, &Request::isPlay);
}

void Replayer::dropIfStale()
{
    if (!m_subject.isEmpty() && !m_waiting.empty() && m_waiting.front().subject == m_subject) {
        m_worker.drop();
    }
    startNext();
}

void Replayer::startNext()
{
    while (!m_finishing && !m_worker.isBusy() && !m_waiting.empty()) {
        const Request request = std::move(m_waiting.front());
        m_waiting.pop_front();
        if (!request.change) {
            finish(request, m_timeline);
            continue;
        }
        m_subject = request.subject;
        m_isPlay = request.isPlay;
        if (!request.isPlay) {
            m_grace.start();
            if (!m_patience.isActive()) {
                m_patience.start();
            }
        }
        m_worker.start(
            [start = m_timeline, spare = std::exchange(m_spare, {}),
             change = request.change](const Progress& progress) mutable {
                // Work in slices begins again from the same start.
                Timeline copy = progress.slices() != nullptr ? Timeline(start) : std::move(start);
                copy.setSpare(std::exchange(spare, {}));
                copy.setProgress(progress);
                change(copy);
                copy.setProgress({});
                copy.setSpare({});
                return copy;
            },
            [this, request](Timeline moved) {
                m_spare = m_timeline.canvas();
                finish(request, std::exchange(m_timeline, std::move(moved)));
                startNext();
            },
            [this](const Error& error) {
                cancel();
                emit failed(error.message());
            });
    }
}

void Replayer::finish(const Request& request, const Timeline& before)
{
    m_grace.stop();
    m_patience.stop();
    setSlow(false);
    const QScopedValueRollback finishing(m_finishing, true);
    if (request.done) {
        request.done(before);
    }
    emit settled();
}

void Replayer::cancel()
{
    m_waiting.clear();
    m_worker.drop();
    finish({}, m_timeline);
    startNext();
}

void Replayer::setSlow(bool slow)
{
    if (std::exchange(m_slow, slow) != slow) {
        emit slowChanged();
    }
}

} // namespace pixelaula
