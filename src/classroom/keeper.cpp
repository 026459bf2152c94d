#include "classroom/keeper.h"

#include <algorithm>
#include <utility>

namespace pixelaula {
namespace {

constexpr std::chrono::milliseconds usualDelay(400);
constexpr std::chrono::seconds delayAfterTrouble(3);

} // namespace

Keeper::Keeper()
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &Keeper::startRound);
}

void Keeper::keep(const void* file, Write write)
{
    if (const auto found = std::ranges::find(m_waiting, file, &Entry::file);
        found != m_waiting.end()) {
        found->write = std::move(write);
    } else {
        m_waiting.push_back({file, std::move(write)});
    }
    if (!m_timer.isActive() && !m_worker.isBusy()) {
        m_timer.start(usualDelay);
    }
}

void Keeper::flush(std::function<void()> then)
{
    m_afterFlush = std::move(then);
    if (!m_worker.isBusy()) {
        startRound();
    }
}

void Keeper::startRound()
{
    m_timer.stop();
    m_leftInRound = m_waiting.size();
    m_roundTrouble.clear();
    m_roundIsFlush = static_cast<bool>(m_afterFlush);
    writeNext();
}

void Keeper::writeNext()
{
    if (m_leftInRound == 0) {
        return endRound();
    }
    --m_leftInRound;
    const Entry entry = m_waiting.front();
    m_waiting.pop_front();
    m_worker.start([write = entry.write](const Progress&) { write(); }, [this] { writeNext(); },
                   [this, entry](const Error& error) {
                       m_roundTrouble = error.message();
                       if (std::ranges::count(m_waiting, entry.file, &Entry::file) == 0) {
                           m_waiting.push_back(entry);
                       }
                       writeNext();
                   });
}

void Keeper::endRound()
{
    if (std::exchange(m_trouble, m_roundTrouble) != m_roundTrouble) {
        emit troubleChanged();
    }
    if (m_afterFlush && !m_roundIsFlush) {
        return startRound();
    }
    if (!m_waiting.empty()) {
        m_timer.start(m_trouble.isEmpty() ? usualDelay : delayAfterTrouble);
    }
    if (m_afterFlush) {
        std::exchange(m_afterFlush, {})();
    }
}

} // namespace pixelaula
