#include "core/formula/equation.h"

#include <algorithm>

namespace pixelaula {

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
