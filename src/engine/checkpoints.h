// Stored copies of the world, from which any tick is a short replay away.
#pragma once

#include "engine/world.h"

#include <chrono>

namespace pixelaula {

/// Copies are spaced evenly by what a replay costs, and thin out to fit a memory budget.
class Checkpoints {
public:
    static constexpr qsizetype budget = 40 * 1024 * 1024;

    explicit Checkpoints(std::unique_ptr<World> start);

    /// The latest copy that has run no more than `ticks` ticks.
    [[nodiscard]] const World& before(int ticks) const;
    /// Call after each tick that is run for the first time, with how long it took.
    void offer(const World& world, std::chrono::nanoseconds cost);
    void dropAfter(int ticks);
    [[nodiscard]] qsizetype bytes() const { return m_bytes; }

private:
    struct Copy {
        std::shared_ptr<const World> world;
        std::chrono::nanoseconds reached; ///< The cost of replaying from the start to here.
    };

    void thin();
    void recount();

    QList<Copy> m_copies; ///< Shared between copies of a run, until one of them changes it.
    std::chrono::nanoseconds m_reached{0};
    std::chrono::nanoseconds m_spacing = std::chrono::microseconds(500);
    qsizetype m_bytes = 0; ///< Not counting the start, which is needed at any price.
};

} // namespace pixelaula
