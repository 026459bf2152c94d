// A formula that the simulation calls, and that a student may replace.
#pragma once

#include "core/formula/typed_rule.h"

#include <bit>

namespace pixelaula {

struct RuleSlot {
    bool operator==(const RuleSlot& other) const
    {
        return typed == other.typed ||
               (typed && other.typed && typed->text() == other.typed->text());
    }

    std::shared_ptr<const TypedRule> typed; ///< Null while the built-in formula is in use.
};

template <auto builtIn, class = decltype(builtIn)>
struct Rule;

/// `Rule<edge<double, double, double>>` is called as that function is. After its arguments come
/// any further inputs that only a student's rule can use, such as the time.
template <auto builtIn, class Result, class... Inputs>
struct Rule<builtIn, Result (*)(Inputs...)> : RuleSlot {
    template <class... Extras>
    Result operator()(Inputs... inputs, Extras... extras) const
    {
        if (typed) [[unlikely]] {
            return callTyped(
                std::array{static_cast<double>(inputs)..., static_cast<double>(extras)...});
        }
        return builtIn(inputs...);
    }

private:
    [[nodiscard]] Q_NEVER_INLINE Result callTyped(std::span<const double> inputs) const
    {
        if (std::ssize(inputs) != typed->shape().inputs.size()) {
            qFatal("The rule %s is called with the wrong inputs", qPrintable(typed->shape().id));
        }
        constexpr size_t resultBytes = sizeof(Result);
        std::array<double, std::max<size_t>(1, resultBytes / sizeof(double))> outputs{};
        typed->call(inputs, outputs);
        if constexpr (std::is_same_v<Result, bool>) {
            return outputs[0] != 0;
        } else {
            return std::bit_cast<Result>(outputs);
        }
    }
};

} // namespace pixelaula
