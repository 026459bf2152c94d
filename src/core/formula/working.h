// A formula with numbers put in, printed so that a calculator gives the same results.
#pragma once

#include "core/formula/equation.h"
#include "core/formula/notation.h"

namespace pixelaula {

struct WorkedLine {
    /// "b + k·√A", "20 + 0.4·√2240" and "38.93".
    [[nodiscard]] QString notation() const;
    [[nodiscard]] QString numbers() const;
    [[nodiscard]] QString result() const { return value.toString(value.decimals); }

    Term term;
    Variables printed; ///< Each name in it, rounded as it is shown.
    Variable value;    ///< Exact. Its name is the line's.
};

class Working {
public:
    /// `known` must hold every input. Results get that many decimals, and each line's numbers as
    /// few as still lead to its result.
    Working(const Equation& equation, const Variables& known, int decimals = 2);

    [[nodiscard]] const std::vector<WorkedLine>& lines() const { return m_lines; }
    /// The last output.
    [[nodiscard]] double result() const { return m_lines.back().value.number; }
    /// For a sentence. Every input and every line by its name, and for a line `hp` also
    /// `{hp=}`, "20 + 0.4·√2240 = 38.93", and `{=hp}`, "b + k·√A". A test with no name has
    /// `{test=}`, "5 ≤ 6", and `{=test}`.
    [[nodiscard]] Variables variables() const;

private:
    Variables m_exact;
    std::vector<WorkedLine> m_lines;
};

/// Only the `{=hp}` of each line, which need no numbers.
Variables notationsOf(const Equation& equation);

} // namespace pixelaula
