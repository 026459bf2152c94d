// Long work where there are no threads. It is left now and then, and run again from its start;
// each of its long loops then takes up where it was.
#pragma once

#include "core/progress.h"

#include <QtGlobal>
#include <chrono>
#include <memory>
#include <vector>

namespace pixelaula {

struct Paused : std::exception {};

/// What one piece of work remembers from run to run.
class Slices {
public:
    using Clock = std::chrono::steady_clock;

    explicit Slices(Clock::duration length) : m_length(length) {}

    /// Runs a slice of `work`, and returns whether that finished it.
    bool run(const std::function<void()>& work)
    {
        m_next = 0;
        m_began = Clock::now();
        try {
            work();
        } catch (const Paused&) {
            return false;
        }
        return true;
    }

private:
    template <class State>
    friend class Resumable;

    Clock::duration m_length;
    Clock::time_point m_began;
    std::vector<std::shared_ptr<void>> m_states; ///< Of the loops, in the order of their start.
    size_t m_next = 0;
    bool m_isInLoop = false;
};

/// A loop's state, which outlives a pause. All that the work does before the loop must come out
/// the same in every run. A loop within another never pauses.
template <class State>
class Resumable {
public:
    explicit Resumable(const Progress& progress)
        : m_slices(progress.slices() != nullptr && !progress.slices()->m_isInLoop
                       ? progress.slices()
                       : nullptr)
    {
        if (m_slices != nullptr) {
            m_slices->m_isInLoop = true;
            m_place = m_slices->m_next++;
            m_slices->m_states.resize(std::max(m_slices->m_states.size(), m_place + 1));
            m_kept = std::static_pointer_cast<State>(m_slices->m_states[m_place]);
            // Going over the same ground again must stay a small part of the work.
            const auto now = Slices::Clock::now();
            m_end = now + std::max(m_slices->m_length,
                                   m_kept ? 2 * (now - m_slices->m_began) : m_slices->m_length);
        }
    }
    ~Resumable()
    {
        if (m_slices != nullptr) {
            m_slices->m_isInLoop = false;
        }
    }
    Q_DISABLE_COPY_MOVE(Resumable)

    State& operator*() { return m_kept ? *m_kept : m_fresh; }
    State* operator->() { return &**this; }

    [[nodiscard]] bool isSliceOver() const
    {
        return m_slices != nullptr && Slices::Clock::now() >= m_end;
    }
    /// Between two rounds. It may move the state, so hold no reference to that across it.
    void pauseIfDue()
    {
        if (isSliceOver()) {
            m_slices->m_states[m_place] =
                m_kept ? m_kept : std::make_shared<State>(std::move(m_fresh));
            throw Paused();
        }
    }

private:
    Slices* m_slices;
    size_t m_place = 0;
    Slices::Clock::time_point m_end;
    std::shared_ptr<State> m_kept;
    State m_fresh{};
};

} // namespace pixelaula
