#include "core/formula/equation.h"

#include <algorithm>

namespace pixelaula {

Equation::Equation(const QStringList& inputs, std::vector<Line> lines, std::vector<Line> limits)
    : m_inputs(inputs), m_lines(std::move(lines)), m_limits(std::move(limits))
{
    QStringList used;
    for (const std::vector<Line>* each : {&m_lines, &m_limits}) {
        for (const Line& line : *each) {
            used += line.term.names();
        }
    }
    m_inputs.removeIf([&](const QString& input) { return !used.contains(input); });
}

void Equation::addOutputs(const QStringList& names, const std::vector<Term>& terms)
{
    for (const Term& term : terms) {
        addIntermediates(term);
    }
    for (size_t i = 0; i < terms.size(); ++i) {
        m_lines.push_back({names.value(static_cast<qsizetype>(i)), terms[i]});
    }
    m_outputCount = terms.size();
}

void Equation::addIntermediates(const Term& term)
{
    for (const Term& argument : term->arguments) {
        addIntermediates(argument);
    }
    const bool isIntermediate = term->op == nullptr && !term->arguments.empty();
    if (isIntermediate && std::ranges::count(m_lines, term->name, &Line::name) == 0) {
        m_lines.push_back({term->name, term->arguments[0]});
    }
}

} // namespace pixelaula
