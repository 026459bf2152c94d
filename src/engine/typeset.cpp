#include "engine/typeset.h"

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

/// Writes a card's symbols and numbers, each in the ink of its slider.
class CardPen {
public:
    CardPen(const Lesson& lesson, const Formula& formula, Ground ground) : m_ground(ground)
    {
        for (const QString& id : formula.sliders) {
            const Parameter& parameter = parameterNamed(lesson, id);
            m_sliders[parameter.symbol] = &parameter;
            // Under a formula of any alpha a, the slider of one alpha a_g stands for it.
            const QString letter = parameter.symbol.section('_', 0, 0);
            if (formula.slidersAtStep && !m_sliders.contains(letter)) {
                m_sliders[letter] = &parameter;
            }
        }
    }

    [[nodiscard]] QString symbol(const QString& name) const
    {
        return coloured(name, notationOf(name, Markup::Html));
    }

    [[nodiscard]] QString number(const Variable& variable, int decimals) const
    {
        // With a slider's fixed decimals, the line keeps its length while that is dragged.
        const Parameter* slider = m_sliders.value(variable.name);
        const QString text = variable.toString(decimals);
        const bool isOnSlider = slider != nullptr && slider->isNumeric() &&
                                slider->snap(variable.number) == variable.number;
        return coloured(variable.name,
                        (isOnSlider ? slider->format(variable.number) : text).toHtmlEscaped());
    }

private:
    [[nodiscard]] QString coloured(const QString& name, const QString& html) const
    {
        const Parameter* slider = m_sliders.value(name);
        return slider != nullptr ? inked(html, slider->ink, m_ground) : html;
    }

    QHash<QString, const Parameter*> m_sliders;
    Ground m_ground;
};

QString leftOfEquals(const QString& name)
{
    return name.isEmpty() ? "" : notationOf(name, Markup::Html) + " = ";
}

TypesetLine typesetPlain(const Card& card, const CardPen& pen)
{
    const PlainFormula& plain = card.formula->plain;
    const QString pattern = withScripts(plain.pattern);
    TypesetLine line{
        .notation = leftOfEquals(plain.name) +
                    replacePlaceholders(pattern,
                                        [&](const QString& name, int) { return pen.symbol(name); }),
        .isTest = plain.name.isEmpty()};
    if (card.situation) {
        const Variables& values = card.situation->values;
        line.numbers = replacePlaceholders(pattern, [&](const QString& name, int decimals) {
            return pen.number(values.at(name), decimals);
        });
        line.result = plain.result(values).toHtmlEscaped();
    }
    return line;
}

} // namespace

QString typesetSymbol(const Parameter& parameter, Ground ground)
{
    return parameter.symbol.isEmpty()
               ? QString()
               : inked(notationOf(parameter.symbol, Markup::Html), parameter.ink, ground);
}

std::vector<TypesetLine> typesetLines(const Lesson& lesson, const Card& card, Ground ground)
{
    const Formula& formula = *card.formula;
    const CardPen pen(lesson, formula, ground);
    if (formula.plain.result) {
        return {typesetPlain(card, pen)};
    }
    const Equation& equation = card.equation();
    std::vector<TypesetLine> lines;
    for (const Equation::Line& line : equation.lines()) {
        const auto& [name, term] = line;
        // A lone test is the question in the card's title, and needs no name.
        const bool isQuestion = term.isTest() && equation.lines().size() == 1;
        lines.push_back(
            {.notation = leftOfEquals(isQuestion ? QString() : name) +
                         notationOf(term, Markup::Html,
                                    [&](const QString& each) { return pen.symbol(each); }),
             .isTest = term.isTest(),
             .isOutput = equation.isOutput(line)});
    }
    if (card.situation && equation) {
        const Working working(equation, card.situation->values, formula.decimals);
        for (size_t i = 0; i < lines.size(); ++i) {
            const WorkedLine& worked = working.lines()[i];
            // "m = 5" says it all.
            if (worked.term.names().isEmpty() && worked.term->size <= 2 &&
                worked.raw == worked.value.number) {
                continue;
            }
            lines[i].numbers = notationOf(worked.term, Markup::Html, [&](const QString& each) {
                return pen.number(worked.printed.at(each), 0);
            });
            lines[i].result = worked.result() + degreeSignOf(worked.term);
        }
    }
    return lines;
}

QString typesetCard(const Lesson& lesson, const Card& card, Ground ground, const QString& cover)
{
    constexpr size_t mostLines = 12;
    const std::vector<TypesetLine> lines = typesetLines(lesson, card, ground);
    const auto worked = std::ranges::count_if(
        lines, [](const TypesetLine& line) { return !line.result.isEmpty(); });
    QStringList rows(lines.size() > mostLines ? 1 : 0, "…");
    for (const auto& [notation, numbers, result, isTest, isOutput] : lines) {
        if (lines.size() > mostLines && !isOutput) {
            continue;
        }
        // A formula of one line has room to put its numbers underneath.
        const QString lead =
            worked == 1 ? (isTest ? "<br/>" : "<br/>=&nbsp;") : (isTest ? ": &nbsp;" : " =&nbsp;");
        rows << (result.isEmpty() ? notation
                                  : notation + (notation.endsWith(numbers) ? "" : lead + numbers) +
                                        (isTest ? " →" : " =") + "&nbsp;<b>" +
                                        (isOutput && !cover.isEmpty() ? cover : result) + "</b>");
    }
    if (card.isSetAside) {
        rows << "<small>" +
                    Text("Formulas",
                         "This holds only for the built-in rule, which you have replaced.")
                        .toString() +
                    "</small>";
    }
    return rows.join("<br/>");
}

QString typesetInputs(const RuleSpec& rule, const RuleInputs& inputs, Ground ground, int valueWidth)
{
    const auto note = [&](const Text& text) {
        return "<tr><td colspan='3' style='color:" + inkColour(Ink::Faint, ground).name() + "'>" +
               text.toString() + "</td></tr>";
    };
    const auto row = [&](const QString& name, const QString& value, const QString& meaning) {
        const QString spelt = keyboardSpelling(name);
        const QString narrowCell = "<td width='" + QString::number(valueWidth) + "'";
        return "<tr>" + narrowCell + "><a href=\"" + name + "\"><b>" + name +
               "</b></a>&nbsp;</td>" +
               (value.isEmpty() ? "<td colspan='2'>"
                                : narrowCell + " align='right'>" + value + "&nbsp;</td><td>") +
               meaning + (spelt == name ? "" : " <small>(" + spelt.toHtmlEscaped() + ")</small>") +
               "</td></tr>";
    };
    QString html = "<table cellspacing='0' cellpadding='1'>" +
                   note(inputs.arePresent ? Text("Rules", "You can use")
                                          : Text("Rules", "You can use (with example values)"));
    for (const RuleInput& input : rule.inputs) {
        html += row(input.name, formatNumber(inputs.values[input.name]),
                    input.meaning.toString().toHtmlEscaped());
    }
    html += note(Text("Rules", "You must set"));
    for (const RuleOutput& output : rule.outputs) {
        html += row(output.name, {}, output.meaning.toString().toHtmlEscaped());
    }
    return html +
           note(rule.angles == AngleUnit::Degrees
                    ? Text("Rules", "Angles are in degrees here.")
                    : Text("Rules", "Angles are in radians. 90° is π/2.")) +
           "</table>";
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
