// A formula's trees as a flat list of operations, in which nothing is worked out twice.
#pragma once

#include "core/formula/equation.h"

namespace pixelaula {

/// Each value has a slot. The inputs have the first ones, in their order.
class Program {
public:
    struct Instruction {
        const Operator* op;
        std::array<int, 3> operands;
        int result;
    };

    Program(const QStringList& inputs, const Equation& equation);

    /// Returns the index of the first line that was no finite number, if any.
    std::optional<size_t> run(std::span<const double> inputs, std::span<double> outputs) const;

    /// The slots before the first instruction: the constants, and zeros.
    [[nodiscard]] const std::vector<double>& slotsAtStart() const { return m_start; }
    [[nodiscard]] const std::vector<Instruction>& instructions() const { return m_instructions; }
    [[nodiscard]] const std::vector<int>& outputSlots() const { return m_outputs; }
    /// In additions, roughly.
    [[nodiscard]] int cost() const { return m_cost; }

private:
    struct Compiler;

    std::vector<double> m_start;
    std::vector<Instruction> m_instructions;
    std::vector<int> m_lines; ///< Before `finite` is applied.
    std::vector<int> m_outputs;
    int m_cost = 1;
};

} // namespace pixelaula
