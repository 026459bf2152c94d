// A formula with numbers put in, printed so that a calculator gives the same results.
#pragma once

#include "core/formula/equation.h"
#include "core/formula/notation.h"

namespace pixelaula {

struct WorkedLine {
    /// "b + k·√A", "20 + 0.4·√2240" and "38.93".
    [[nodiscard]] QString notation() const;
    [[nodiscard]] QString numbers() const;
    /// "40 → 33", where a typed rule's result had to be changed.
    [[nodiscard]] QString result() const;

    Term term;
    Variables printed; ///< Each name in it, rounded as it is shown.
    Variable value;    ///< Exact. Its name is the line's.
    double raw = 0;    ///< Before it was made finite, or held to its range.
};

class Working {
public:
    /// `known` must hold every input. Results get that many decimals, and each line's numbers as
    /// few as still lead to its result.
    Working(const Equation& equation, const Variables& known, int decimals = 2);

    [[nodiscard]] const std::vector<WorkedLine>& lines() const { return m_lines; }
    /// The last output.
    [[nodiscard]] double result() const { return m_exact[m_outputs.last()]; }
    /// For a sentence. Every input and every line by its name, and for a line `hp` also
    /// `{hp=}`, "20 + 0.4·√2240 = 38.93", and `{=hp}`, "b + k·√A". A test with no name has
    /// `{test=}`, "5 ≤ 6", and `{=test}`. A student's own intermediates are left out, because their
    /// names may be anything.
    [[nodiscard]] Variables variables() const;

private:
    Variables m_exact;
    QStringList m_outputs;
    QStringList m_hidden;
    std::vector<WorkedLine> m_lines;
};

/// Only the `{=hp}` of each line, which need no numbers.
Variables notationsOf(const Equation& equation);

} // namespace pixelaula
