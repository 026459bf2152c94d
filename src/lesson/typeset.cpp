#include "lesson/typeset.h"

#include "core/numbers.h"

#include <QRegularExpression>

namespace pixelaula {
namespace {

/// Turns `_x`, `^x` and `^(x)` into HTML, and leaves each `{name}` for later.
QString withScripts(const QString& plain)
{
    static const QRegularExpression subscript(R"(_(\w+)(?![^{]*\}))");
    static const QRegularExpression superscript(R"(\^(?:\(([^)]*)\)|(\{[^}]*\}|[\w.,]+)))");
    return withRegionalDecimals(plain.toHtmlEscaped())
        .replace(", ", listSeparator())
        .replace(subscript, "<sub>\\1</sub>")
        .replace(superscript, "<sup>\\1\\2</sup>");
}

QString italic(const QString& symbol)
{
    return "<i>" + withScripts(symbol) + "</i>";
}

QString inked(const QString& html, Ink ink, Ground ground)
{
    return "<b style='color:" + inkColour(ink, ground).name() + "'>" + html + "</b>";
}

} // namespace

Variables parameterVariables(const Lesson& lesson, const World& world)
{
    Variables variables;
    for (const Parameter& parameter : lesson.parameters) {
        variables.merge({{parameter.id, parameter.load(world)}});
    }
    return variables;
}

QString typesetSymbol(const Parameter& parameter, Ground ground)
{
    return parameter.symbol.isEmpty() ? QString()
                                      : inked(italic(parameter.symbol), parameter.ink, ground);
}

TypesetFormula typesetFormula(const Lesson& lesson, const Formula& formula, const World& world,
                              const Variables& extra, Ground ground)
{
    if (formula.expression.isEmpty()) {
        return {};
    }
    Variables variables = parameterVariables(lesson, world);
    variables.merge(formula.inputs(world));
    variables.merge(extra);
    for (const Parameter& parameter : lesson.parameters) {
        if (const Variable* bySymbol = extra.find(parameter.symbol)) {
            variables.merge({{parameter.id, bySymbol->number}});
        }
    }

    const auto symbol = [&](const QString& name, int /*decimals*/) {
        const Parameter* parameter = findById(lesson.parameters, name);
        return parameter != nullptr ? typesetSymbol(*parameter, ground) : italic(name);
    };
    const auto number = [&](const QString& name, int decimals) {
        const Parameter* parameter = findById(lesson.parameters, name);
        const double value = variables[name];
        const QString plain = parameter != nullptr ? parameter->format(value)
                                                   : variables.find(name)->toString(decimals);
        const QString html = (value < 0 ? "(" + plain + ")" : plain).toHtmlEscaped();
        return parameter != nullptr ? inked(html, parameter->ink, ground) : html;
    };
    const QString pattern = withScripts(formula.expression);
    const bool isTest = formula.name.isEmpty();
    return {.notation =
                (isTest ? "" : italic(formula.name) + " = ") + replacePlaceholders(pattern, symbol),
            .numbers = replacePlaceholders(pattern, number),
            .result = formula.result(variables).toHtmlEscaped(),
            .arrow = isTest ? "→" : "="};
}

QString typesetTable(const Table& table)
{
    QString html = "<table cellspacing='0' cellpadding='2' width='100%'>";
    for (const QStringList& row : table) {
        const QString tag = &row == table.data() ? "th" : "td";
        html += "<tr>";
        for (const QString& cell : row) {
            html += QString("<%1 align='%2'>%3</%1>")
                        .arg(tag, &cell == row.data() ? "left" : "right", cell.toHtmlEscaped());
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace pixelaula
