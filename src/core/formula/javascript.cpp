#include "core/formula/javascript.h"

#include "core/formula/tokens.h"

#include <QLocale>
#include <QRegularExpression>

namespace pixelaula {
namespace {

/// Each gives what its namesake in core/maths.h, patterns.h or operators.h gives.
const std::vector<std::pair<QString, QString>>& helperSources()
{
    static const std::vector<std::pair<QString, QString>> all{
        {"floor", "const floor = (x) => Math.floor(x + 1e-9);"},
        {"ceil", "const ceil = (x) => Math.ceil(x - 1e-9);"},
        {"round", "const round = (x) => floor(x + 0.5);"},
        {"mod", "const mod = (x, n) => x - n * Math.floor(x / n);"},
        {"clamp", "const clamp = (x, low, high) => Math.min(Math.max(x, low), high);"},
        {"mix", "const mix = (a, b, t) => a + (b - a) * t;"},
        {"finite", "const finite = (x) => (Number.isFinite(+x) ? +x : 0);"},
        {"radians", "const radians = (angle) => (angle * Math.PI) / 180;"},
        {"degrees", "const degrees = (angle) => (angle * 180) / Math.PI;"},
        // The rounding makes sin(π) exactly 0.
        {"sin", "const sin = (angle) => Math.round(Math.sin(angle) * 2 ** 40) / 2 ** 40;"},
        {"cos", "const cos = (angle) => Math.round(Math.cos(angle) * 2 ** 40) / 2 ** 40;"},
        {"acos", "const acos = (x) => Math.acos(clamp(x, -1, 1));"},
        {"bayer",
         "const thresholds = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];\n"
         "const bayer = (x, y) => (thresholds[4 * (floor(y) & 3) + (floor(x) & 3)] + 0.5) / 16;"},
        {"noise", "function noise(x, y) {\n"
                  "  const stir = (n) => (Math.imul(n ^ (n >>> 13), 1274126177) >>> 16) / 65535;\n"
                  "  const at = (i, j) => stir(Math.imul(i, 374761393) + Math.imul(j, 668265263) + "
                  "1442695041);\n"
                  "  const ease = (u) => u * u * (3 - 2 * u), i = floor(x), j = floor(y);\n"
                  "  const row = (j) => mix(at(i, j), at(i + 1, j), ease(x - i));\n"
                  "  return mix(row(j), row(j + 1), ease(y - j));\n"
                  "}"}};
    return all;
}

bool isTaken(const QString& name)
{
    static const QStringList reserved =
        QString("arguments await break case catch class const continue debugger default delete do "
                "else enum eval export extends false finally for function if implements import in "
                "instanceof interface let new null package private protected public return static "
                "super switch this throw true try typeof var void while with yield Math")
            .split(' ');
    return reserved.contains(name) ||
           std::ranges::count(helperSources(), name, &std::pair<QString, QString>::first) > 0;
}

bool mayBeNoNumber(const Term& term)
{
    const bool divides = term->op == &op::divide || term->op == &op::modulo;
    return (divides && (!term->arguments[1].isConstant() || term->arguments[1]->number == 0)) ||
           term->op == &op::root || term->op == &op::power ||
           std::ranges::any_of(term->arguments, mayBeNoNumber);
}

/// `a && b` is b in JavaScript, which is 1 only if b is a test.
Term asTest(const Term& term)
{
    return term.isTest() ? term : Term(op::unequal, {term, 0});
}

QString numberInScript(double number)
{
    const double turns = number / pi;
    if (number != 0 && turns == std::round(turns) && abs(turns) < 100) {
        return turns == 1 ? "Math.PI" : "(" + QString::number(turns) + " * Math.PI)";
    }
    const QString text = QString::number(number, 'g', QLocale::FloatingPointShortest);
    return number < 0 ? "(" + text + ")" : text;
}

} // namespace

const QString& JavaScriptWriter::declare(const QString& symbol)
{
    static const QRegularExpression beforeDigit("_(?=[0-9])");
    static const QRegularExpression foreign(R"([^\p{Lu}\p{Ll}\p{Lo}0-9_])");
    QString name =
        keyboardSpelling(symbol).replace('\'', "New").remove(beforeDigit).replace(foreign, "_");
    while (name.isEmpty() || isTaken(name) || !m_names.key(name).isNull()) {
        name += '_';
    }
    return m_names[symbol] = name;
}

QStringList JavaScriptWriter::function(const QString& name, const QStringList& parameters,
                                       const Equation& equation)
{
    m_names.clear();
    QStringList declared;
    for (const QString& parameter : parameters) {
        declared << declare(parameter);
    }
    QStringList lines{"function " + name + "(" + declared.join(", ") + ") {"};
    const bool isTyped = equation.isTyped();
    QStringList results;
    for (const Equation::Line& line : equation.lines()) {
        const QString value = write(
            isTyped && mayBeNoNumber(line.term) ? Term(op::finite, {line.term}) : line.term, 0);
        if (!isTyped && equation.isOutput(line) && equation.outputs().size() == 1) {
            results << value;
            continue;
        }
        lines << "  const " + declare(line.name) + " = " + value + ";";
        if (!isTyped && equation.isOutput(line)) {
            results << m_names[line.name];
        }
    }
    for (const Equation::Line& limit : equation.limits()) {
        results << write(limit.term, 0);
    }
    const QString list = results.join(", ");
    return lines << "  return " + (results.size() > 1 ? "[" + list + "]" : list) + ";" << "}";
}

QString JavaScriptWriter::call(const QString& function, const std::vector<Term>& arguments)
{
    need(function);
    QStringList parts;
    for (const Term& argument : arguments) {
        parts << write(argument, 0);
    }
    return (m_needed.contains(function) ? "" : "Math.") + function + "(" + parts.join(", ") + ")";
}

QString JavaScriptWriter::write(const Term& term, int least)
{
    if (term->op == nullptr) {
        return term->name.isEmpty() ? numberInScript(term->number) : m_names.value(term->name);
    }
    static const QMap<QString, QString> signs{{"−", "-"},  {"·", "*"},   {"≤", "<="},  {"≥", ">="},
                                              {"≠", "!="}, {"or", "||"}, {"and", "&&"}};
    const Operator* const op = term->op;
    const std::vector<Term>& in = term->arguments;
    const auto ranked = [&](int rank, const QString& text) {
        return rank < least ? "(" + text + ")" : text;
    };
    if (op == &op::inDegrees) {
        return write(in[0], least);
    }
    if (op == &op::choice) {
        return ranked(0, write(in[0], 1) + " ? " + write(in[1], 1) + " : " + write(in[2], 1));
    }
    if (op == &op::sineOfDegrees || op == &op::cosineOfDegrees || op == &op::tangentOfDegrees) {
        return "Math." + QString(op->sign) + "(" + call("radians", in) + ")";
    }
    if (op == &op::arccosineInDegrees || op == &op::angleInDegrees) {
        need("degrees");
        return "degrees(" + call(op->sign, in) + ")";
    }
    if (op == &op::root || op == &op::inRadians) {
        return call(op == &op::root ? "sqrt" : "radians", in);
    }
    if (op->form == Operator::Form::Call || op == &op::modulo) {
        return call(op->sign, in);
    }
    // One more than the operator's own, so that a choice has the lowest.
    const int rank = op->rank + 1;
    if (op->form == Operator::Form::Prefix) {
        return ranked(rank, (op == &op::negate ? "-" : "!") + write(in[0], Operator::Atom + 1));
    }
    if (op->form == Operator::Form::Power) {
        return ranked(rank, write(in[0], rank + 1) + " ** " + write(in[1], rank + 1));
    }
    const bool isLogic = op->rank <= Operator::And;
    const QString left =
        write(isLogic ? asTest(in[0]) : in[0], rank + (op->rank == Operator::Comparison ? 1 : 0));
    return ranked(rank, left + " " + signs.value(op->sign, op->sign) + " " +
                            write(isLogic ? asTest(in[1]) : in[1], rank + 1));
}

void JavaScriptWriter::need(const QString& helper)
{
    const auto found =
        std::ranges::find(helperSources(), helper, &std::pair<QString, QString>::first);
    if (found == helperSources().end() || m_needed.contains(helper)) {
        return;
    }
    m_needed << helper;
    for (const auto& [other, source] : helperSources()) {
        if (found->second.contains(QRegularExpression(R"((?<![.\w]))" + other + R"(\()"))) {
            need(other);
        }
    }
}

QStringList JavaScriptWriter::helpers() const
{
    QStringList lines;
    for (const auto& [name, source] : helperSources()) {
        if (m_needed.contains(name)) {
            lines += source.split('\n');
        }
    }
    return lines;
}

} // namespace pixelaula
