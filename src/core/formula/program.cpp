#include "core/formula/program.h"

#include <QVarLengthArray>

#include <map>

namespace pixelaula {

struct Program::Compiler {
    int slotOf(const Term& term)
    {
        if (term->op == nullptr && !term->name.isEmpty()) {
            return named.at(term->name);
        }
        if (term->op == nullptr) {
            const auto [found, isNew] = constants.try_emplace(term->number, slotCount());
            if (isNew) {
                program.m_start.push_back(term->number);
            }
            return found->second;
        }
        std::array<int, 3> operands{};
        std::ranges::transform(term->arguments, operands.begin(),
                               [this](const Term& argument) { return slotOf(argument); });
        return resultOf(*term->op, operands);
    }

    int resultOf(const Operator& op, std::array<int, 3> operands)
    {
        std::fill(operands.begin() + op.arity, operands.end(), operands[0]);
        const auto [found, isNew] = results.try_emplace({&op, operands}, slotCount());
        if (isNew) {
            program.m_start.push_back(0);
            program.m_instructions.push_back({&op, operands, found->second});
            program.m_cost += costOf(op);
        }
        return found->second;
    }

    static int costOf(const Operator& op)
    {
        const QStringList slow{"sin", "cos", "tan", "acos", "atan2", "noise"};
        return &op == &op::power || slow.contains(op.sign) ? 10 : 1;
    }

    [[nodiscard]] int slotCount() const { return static_cast<int>(program.m_start.size()); }

    Program& program;
    std::map<QString, int> named;
    std::map<double, int> constants;
    std::map<std::pair<const Operator*, std::array<int, 3>>, int> results;
};

Program::Program(const QStringList& inputs, const Equation& equation) : m_start(inputs.size())
{
    Compiler compiler{*this};
    for (int slot = 0; const QString& input : inputs) {
        compiler.named[input] = slot++;
    }
    for (const auto& [name, term] : equation.lines()) {
        m_lines.push_back(compiler.slotOf(term));
        compiler.named[name] = compiler.resultOf(op::finite, {m_lines.back()});
    }
    for (const auto& [name, held] : equation.limits()) {
        m_outputs.push_back(compiler.slotOf(held));
    }
}

std::optional<size_t> Program::run(std::span<const double> inputs, std::span<double> outputs) const
{
    QVarLengthArray<double, 256> storage(m_start.begin(), m_start.end());
    double* const values = storage.data();
    std::ranges::copy(inputs, values);
    for (const auto& [op, operands, result] : m_instructions) {
        values[result] = op->apply({values[operands[0]], values[operands[1]], values[operands[2]]});
    }
    std::ranges::transform(m_outputs, outputs.begin(), [&](int slot) { return values[slot]; });
    const auto broken =
        std::ranges::find_if(m_lines, [&](int slot) { return !std::isfinite(values[slot]); });
    return broken == m_lines.end() ? std::nullopt : std::optional<size_t>(broken - m_lines.begin());
}

} // namespace pixelaula
