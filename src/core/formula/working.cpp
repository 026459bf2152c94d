#include "core/formula/working.h"

#include "core/formula/degrees.h"
#include "core/numbers.h"

#include <algorithm>

namespace pixelaula {
namespace {

QString plainNotation(const Term& term)
{
    return notationOf(term, Markup::Plain,
                      [](const QString& name) { return notationOf(name, Markup::Plain); });
}

QString keyOf(const QString& name)
{
    return name.isEmpty() ? "test" : name;
}

void collectNames(const Term& term, QStringList& names)
{
    if (!term->name.isEmpty()) {
        names << term->name;
        return;
    }
    for (const Term& argument : term->arguments) {
        collectNames(argument, names);
    }
}

/// `lean` is 0 for the nearest, and ±0.5 for the next one up or down.
Variable rounded(Variable variable, int decimals, double lean)
{
    const double scale = std::pow(10.0, decimals);
    const double nearest = std::round(variable.number * scale) / scale;
    const bool isExact = std::abs(nearest - variable.number) < 1e-10;
    variable.number = isExact ? nearest : std::round(variable.number * scale + lean) / scale;
    variable.decimals = decimals;
    return variable;
}

Variables printedFor(const Term& term, const Variables& exact, const Variable& result)
{
    constexpr int mostDecimals = 9;
    constexpr int comfortable = 4;
    QStringList names;
    collectNames(term, names);
    Variables printed;
    for (int decimals = 2; decimals <= mostDecimals; ++decimals) {
        // No number of decimals makes 3·0.333… reach 1, so a last digit may go up or down instead.
        for (const double lean : decimals < comfortable ? QList{0.0} : QList{0.0, 0.5, -0.5}) {
            for (const QString& name : names) {
                const Variable& variable = *exact.find(name);
                printed.merge({rounded(variable, std::max(decimals, variable.decimals), lean)});
            }
            if (formatNumber(term.evaluate(printed), result.decimals) ==
                formatNumber(result.number, result.decimals)) {
                return printed;
            }
        }
    }
    return printed;
}

} // namespace

QString WorkedLine::notation() const
{
    return plainNotation(term);
}

QString WorkedLine::numbers() const
{
    return notationOf(term, Markup::Plain,
                      [this](const QString& name) { return printed.find(name)->toString(0); });
}

Working::Working(const Equation& equation, const Variables& known, int decimals)
{
    for (const QString& input : equation.inputs()) {
        m_exact.merge({known.at(input)});
    }
    for (const auto& [name, term] : equation.lines()) {
        const double number = term.evaluate(m_exact);
        Variable value = term.isTest() ? Variable(name, number != 0) : Variable(name, number);
        value.decimals = decimals;
        m_lines.push_back({term, printedFor(term, m_exact, value), value});
        if (!name.isEmpty()) {
            m_exact.merge({value});
        }
    }
}

Variables Working::variables() const
{
    Variables all = m_exact;
    for (const WorkedLine& line : m_lines) {
        const QString key = keyOf(line.value.name);
        all.merge({{"=" + key, line.notation()},
                   {key + "=", line.numbers() + (line.term.isTest() ? "" : " = " + line.result()) +
                                   degreeSignOf(line.term)}});
        // A test that turns on the third decimal must show it in the sentence too.
        for (const Variable& shown : line.term.isTest() ? line.printed : Variables()) {
            Variable finer = all.at(shown.name);
            finer.decimals = shown.decimals;
            all.merge({finer});
        }
    }
    return all;
}

Variables notationsOf(const Equation& equation)
{
    Variables all;
    for (const auto& [name, term] : equation.lines()) {
        all.merge({{"=" + keyOf(name), plainNotation(term)}});
    }
    return all;
}

} // namespace pixelaula
