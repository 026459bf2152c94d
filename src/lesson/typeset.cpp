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

QString inked(const QString& html, Ink ink, Ground ground)
{
    return "<b style='color:" + inkColour(ink, ground).name() + "'>" + html + "</b>";
}

} // namespace

QString TypesetFormula::toHtml() const
{
    const QString lead = arrow == "=" ? "=&nbsp;" : "";
    return notation + "<br/>" + lead + numbers + " " + arrow + "&nbsp;<b>" + result + "</b>";
}

Variables parameterVariables(const Lesson& lesson, const World& world)
{
    Variables variables;
    for (const Parameter& parameter : lesson.parameters) {
        variables.merge({{parameter.id, parameter.load(world)}});
    }
    return variables;
}

QString typesetName(const QString& name)
{
    return "<i>" + withScripts(name) + "</i>";
}

QString typesetSymbol(const Parameter& parameter, Ground ground)
{
    return parameter.symbol.isEmpty() ? QString()
                                      : inked(typesetName(parameter.symbol), parameter.ink, ground);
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
        return parameter != nullptr ? typesetSymbol(*parameter, ground) : typesetName(name);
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
    return {.notation = (isTest ? "" : typesetName(formula.name) + " = ") +
                        replacePlaceholders(pattern, symbol),
            .numbers = replacePlaceholders(pattern, number),
            .result = formula.result(variables).toHtmlEscaped(),
            .arrow = isTest ? "→" : "="};
}

Table typesetCells(Table table)
{
    constexpr int mostRows = 14;
    if (table.empty() || table.front().isEmpty()) {
        return {QStringList("…")};
    }
    if (table.size() > mostRows) {
        table.erase(table.begin() + mostRows - 1, table.end() - 1);
        table[mostRows - 2].fill("…");
    }
    for (QStringList& row : table) {
        for (QString& cell : row) {
            cell = QString(&row == table.data() ? "<b>%1</b>" : "<span>%1</span>")
                       .arg(cell.toHtmlEscaped());
        }
    }
    return table;
}

QString typesetTable(const Table& table)
{
    QString html = "<table cellspacing='0' cellpadding='2' width='100%'>";
    for (const QStringList& row : typesetCells(table)) {
        html += "<tr><td>" + row.join("</td><td align='right'>") + "</td></tr>";
    }
    return html + "</table>";
}

} // namespace pixelaula
