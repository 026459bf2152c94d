// How long work tells how far it is, and learns that it should stop.
#pragma once

#include <exception>
#include <functional>

namespace pixelaula {

class Slices;

struct Cancelled : std::exception {};

class Progress {
public:
    Progress() = default;
    /// `observer` gets the fraction done, and returns whether to go on.
    explicit Progress(std::function<bool(double)> observer, Slices* slices = nullptr)
        : m_observer(std::move(observer)), m_slices(slices)
    {
    }

    /// Throws Cancelled when the user has asked to stop.
    void update(double done, double total) const
    {
        if (!goesOn(done, total)) {
            throw Cancelled();
        }
    }
    /// The same, for code that an exception must not pass through, such as a C library.
    [[nodiscard]] bool goesOn(double done, double total) const
    {
        return !m_observer || m_observer(done / total);
    }
    /// For a stage of the work, which takes the whole from one fraction to another.
    [[nodiscard]] Progress part(double from, double to) const
    {
        return Progress([whole = *this, from,
                         to](double done) { return whole.goesOn(from + done * (to - from), 1); },
                        m_slices);
    }
    /// Null where the work has a thread of its own.
    [[nodiscard]] Slices* slices() const { return m_slices; }

private:
    std::function<bool(double)> m_observer;
    Slices* m_slices = nullptr;
};

} // namespace pixelaula
