// The kinds of step in a tick, so that a student can pass over those that only repeat.
#pragma once

#include "engine/listeners.h"

namespace pixelaula {

/// Hears a tick as runs of one kind of step. In a very long one, it passes over the later cells.
class KindListener : public RecordingListener {
public:
    struct Stretch {
        const Step* step;
        qint64 first;
        qint64 count;
    };

    void hear(const Report& report) override;
    bool skip(const QRect& cells, qint64 steps) override;

    std::vector<Stretch> stretches;

private:
    qint64 m_heard = 0;
};

using Stretches = std::vector<KindListener::Stretch>;

/// The index of the first step of each kind, in order.
std::vector<qint64> firstOfEachKind(const Stretches& stretches);

/// What lies between two steps.
struct Passed {
    /// Empty if there is nothing.
    [[nodiscard]] QString sentence() const;

    qint64 count = 0;
    const Step* commonest = nullptr;
    bool areAllAlike = false;
};
Passed passedBetween(const Stretches& stretches, qint64 from, qint64 to);

} // namespace pixelaula
