// One taught formula, made from the very function that the simulation calls.
#pragma once

#include "core/formula/term.h"

#include <QStringList>

#include <array>

namespace pixelaula {

class Equation {
public:
    /// An intermediate or an output. A test may have no name.
    struct Line {
        QString name;
        Term term;
    };

    Equation() = default;
    /// `function` takes one number for each input, of any kind: write it as
    /// `[](auto... in) { return hitPoints(in...); }`. It returns one number, a test, a Pair, or an
    /// array of more.
    template <size_t count, class Function>
    Equation(const QStringList& outputs, const char* const (&inputs)[count], Function function)
        : m_inputs(inputs, inputs + count)
    {
        const auto callWith = [function]<size_t... i>(auto input, std::index_sequence<i...>) {
            return componentsOf(function(input(i)...));
        };
        constexpr auto each = std::make_index_sequence<count>();
        addOutputs(outputs, callWith([&](size_t i) { return Term::input(inputs[i]); }, each));
        m_native = [callWith, each](std::span<const double> numbers) {
            const auto results = callWith([&](size_t i) { return numbers[i]; }, each);
            return std::vector<double>(results.begin(), results.end());
        };
    }

    /// A student's rule, which takes those of `inputs` that it uses.
    Equation(const QStringList& inputs, std::vector<Line> lines, std::vector<Line> limits);

    explicit operator bool() const { return !m_lines.empty(); }
    [[nodiscard]] const QStringList& inputs() const { return m_inputs; }
    /// Each uses only those before it.
    [[nodiscard]] const std::vector<Line>& lines() const { return m_lines; }
    /// A built-in formula's are its last lines.
    [[nodiscard]] std::span<const Line> outputs() const
    {
        return isTyped() ? std::span(m_limits) : std::span(m_lines).last(m_outputCount);
    }
    [[nodiscard]] bool isOutput(const Line& line) const
    {
        return std::ranges::count(outputs(), line.name, &Line::name) > 0;
    }
    [[nodiscard]] bool isTyped() const { return !m_limits.empty(); }
    /// For a typed rule: each output, as it is held to its range at the end.
    [[nodiscard]] const std::vector<Line>& limits() const { return m_limits; }
    /// The function itself, on plain numbers in the order of the inputs.
    [[nodiscard]] std::vector<double> callNatively(std::span<const double> numbers) const
    {
        return m_native(numbers);
    }

private:
    template <class Number>
    static std::vector<Number> componentsOf(Pair<Number> pair)
    {
        return {pair.x, pair.y};
    }
    template <class Number, size_t count>
    static std::vector<Number> componentsOf(std::array<Number, count> numbers)
    {
        return {numbers.begin(), numbers.end()};
    }
    template <class Number>
    static std::vector<Number> componentsOf(Number number)
    {
        return {number};
    }

    void addOutputs(const QStringList& names, const std::vector<Term>& terms);
    void addIntermediates(const Term& term);

    QStringList m_inputs;
    size_t m_outputCount = 0;
    std::vector<Line> m_lines;
    std::vector<Line> m_limits;
    std::function<std::vector<double>(std::span<const double>)> m_native;
};

} // namespace pixelaula
