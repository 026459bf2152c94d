#include "core/formula/working.h"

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
    const QStringList names = term.names();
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

QString WorkedLine::result() const
{
    const QString text = value.toString(value.decimals);
    const QString before = std::isfinite(raw) ? formatNumber(raw, value.decimals) : "?";
    return value.kind == Value::Kind::Truth || before == text ? text : before + " → " + text;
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
    for (const Equation::Line& line : equation.lines()) {
        const auto& [name, term] = line;
        const double raw = term.evaluate(m_exact);
        // A student may go on to calculate with a test, as 1 or 0.
        const bool isTruth =
            term.isTest() && (!equation.isTyped() || &line == &equation.lines().back());
        Variable value = isTruth ? Variable(name, raw != 0) : Variable(name, raw);
        value.decimals = decimals;
        const Variables printed = printedFor(term, m_exact, value);
        value.number = equation.isTyped() ? op::finite.apply({raw}) : raw;
        m_lines.push_back({term, printed, value, raw});
        m_exact.merge({value});
        (equation.isOutput(line) ? m_outputs : m_hidden) << name;
    }
    const Variables unheld = m_exact;
    for (const auto& [name, held] : equation.limits()) {
        Variable& value = std::ranges::find(m_lines, name, [](const WorkedLine& line) {
                              return line.value.name;
                          })->value;
        value.number = held.evaluate(unheld);
        value.kind = held.isTest() ? Value::Kind::Truth : Value::Kind::Number;
        m_exact.merge({value});
    }
    if (!equation.isTyped()) {
        m_hidden.clear();
    }
}

Variables Working::variables() const
{
    Variables all;
    for (const Variable& variable : m_exact) {
        if (!variable.name.isEmpty() && !m_hidden.contains(variable.name)) {
            all.merge({variable});
        }
    }
    for (const WorkedLine& line : m_lines) {
        if (m_hidden.contains(line.value.name)) {
            continue;
        }
        const QString key = keyOf(line.value.name);
        all.merge({{"=" + key, line.notation()},
                   {key + "=", line.numbers() +
                                   (line.term.isTest() || line.numbers() == line.result()
                                        ? ""
                                        : " = " + line.result()) +
                                   degreeSignOf(line.term)}});
        // A test that turns on the third decimal must show it in the sentence too.
        for (const Variable& shown : line.term.isTest() ? line.printed : Variables()) {
            if (const Variable* exact = all.find(shown.name)) {
                Variable finer = *exact;
                finer.decimals = shown.decimals;
                all.merge({finer});
            }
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
