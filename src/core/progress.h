// How long work tells how far it is, and learns that it should stop.
#pragma once

#include <exception>
#include <functional>

namespace pixelaula {

struct Cancelled : std::exception {};

class Progress {
public:
    Progress() = default;
    /// `observer` gets the fraction done, and returns whether to go on.
    explicit Progress(std::function<bool(double)> observer) : m_observer(std::move(observer)) {}

    /// Throws Cancelled when the user has asked to stop.
    void update(double done, double total) const
    {
        if (m_observer && !m_observer(done / total)) {
            throw Cancelled();
        }
    }

private:
    std::function<bool(double)> m_observer;
};

} // namespace pixelaula
