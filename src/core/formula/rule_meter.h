// Counts the work of typed rules, so that no rule can hold up a tick, and notes what went wrong.
#pragma once

#include "core/formula/typed_rule.h"

namespace pixelaula {

struct RuleTrouble {
    [[nodiscard]] QString message() const;

    std::shared_ptr<const TypedRule> rule;
    int tick = 0;
    std::optional<size_t> line; ///< The one that was no finite number. None: the budget ran out.
    std::vector<double> inputs;
};

/// While one lives, every typed rule on its thread answers to it. The formulas are called from
/// deep within the lessons' loops, which students read, so it is not handed down to them.
class RuleMeter {
public:
    /// For moving the world on, and again for drawing it. It is counted, so every computer agrees.
    static constexpr qint64 budget = 20'000'000;

    /// The first trouble is put in `first`, unless that has one already.
    RuleMeter(int tick, std::optional<RuleTrouble>& first);
    ~RuleMeter();
    Q_DISABLE_COPY_MOVE(RuleMeter)

    /// Whether the rule may do that much work.
    static bool pay(const TypedRule& rule, qint64 cost);
    /// From then on rules give only zeros, so a long loop may as well stop.
    static bool isSpent();
    static void noteNotFinite(const TypedRule& rule, size_t line, std::span<const double> inputs);

private:
    int m_tick;
    std::optional<RuleTrouble>& m_first;
    RuleMeter* m_outer;
    qint64 m_left = budget;
};

} // namespace pixelaula
