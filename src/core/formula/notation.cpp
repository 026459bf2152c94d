#include "core/formula/notation.h"

#include "core/numbers.h"

#include <QRegularExpression>

namespace pixelaula {
namespace {

class Writer {
public:
    Writer(Markup markup, const std::function<QString(const QString&)>& word)
        : m_markup(markup), m_word(word)
    {
    }

    /// In brackets, if it binds less tightly than `least`.
    [[nodiscard]] QString write(const Term& term, int least = Operator::Or, bool leads = true) const
    {
        if (term->op == nullptr) {
            const QString text = term->name.isEmpty() ? constant(term->number) : m_word(term->name);
            return isNegative(text) && (!leads || least > Operator::Sign) ? "(" + text + ")" : text;
        }
        const bool bracketed =
            term->op->rank < least || (term->op->rank == Operator::Sign && !leads);
        return bracketed ? "(" + applied(term, true) + ")" : applied(term, leads);
    }

private:
    static QString constant(double number)
    {
        const double turns = number / pi;
        if (number != 0 && turns == std::round(turns) && abs(turns) < 100) {
            return (turns == 1 ? QString() : formatNumber(turns)) + "π";
        }
        return formatNumber(number, 9);
    }

    static bool isNegative(const QString& text)
    {
        static const QRegularExpression minus("^(<[^>]*>)*−");
        return text.contains(minus);
    }

    static bool isLetter(const QString& text)
    {
        static const QRegularExpression letter(R"(^(<[^>]*>)*\p{L})");
        return text.contains(letter);
    }

    [[nodiscard]] QString signOf(const Operator& op) const
    {
        const QString sign = op.sign;
        for (const auto& [word, text] : {std::pair{"and", Text("Formulas", "and")},
                                         {"or", Text("Formulas", "or")},
                                         {"not", Text("Formulas", "not")},
                                         {"if", Text("Formulas", "if")}}) {
            // The language of rules has "if" in three languages, and the others only in English.
            if (sign == word && (m_markup != Markup::Rule || sign == "if")) {
                return text.toString();
            }
        }
        return m_markup == Markup::Html ? sign.toHtmlEscaped() : sign;
    }

    [[nodiscard]] QString applied(const Term& term, bool leads) const
    {
        const Operator& op = *term->op;
        const std::vector<Term>& arguments = term->arguments;
        const QString sign = signOf(op);
        switch (op.form) {
        case Operator::Form::Infix: {
            // "a·b mod c" and "a / b·c" are right as they stand, but easily misread.
            const Operator* first = arguments[0]->op;
            const bool isDoubtful = first != nullptr && first->rank == Operator::Product &&
                                    (sign == "mod" || (sign == "·" && first != &op));
            const bool wouldChain = op.rank == Operator::Comparison;
            const bool regroups = arguments[1]->op == &op && sign == "·";
            const QString gap = sign == "·" ? "" : " ";
            return write(arguments[0], op.rank + (isDoubtful || wouldChain ? 1 : 0), leads) + gap +
                   sign + gap +
                   write(arguments[1], op.rank + (regroups ? 0 : 1),
                         op.rank <= Operator::Comparison);
        }
        case Operator::Form::Prefix:
            return sign + (op.rank == Operator::Not ? " " : "") +
                   write(arguments[0], op.rank + 1, op.rank == Operator::Not);
        case Operator::Form::Postfix: {
            // A letter stands for an angle with its unit: "θ − 90°", but "30° − 90°".
            const bool isLeaf = arguments[0]->op == nullptr;
            const QString angle =
                write(arguments[0], isLeaf ? Operator::Or : Operator::Atom, leads);
            return &op == &op::inDegrees && isLeaf && !arguments[0]->name.isEmpty() &&
                           isLetter(angle)
                       ? angle
                       : angle + sign;
        }
        case Operator::Form::Power: {
            const QString base = write(arguments[0], Operator::Atom);
            if (m_markup == Markup::Html) {
                return base + "<sup>" + write(arguments[1]) + "</sup>";
            }
            const QString exponent = write(arguments[1], Operator::Atom);
            return base + (exponent == "2" ? "²" : "^" + exponent);
        }
        default: {
            QStringList parts;
            const Term* call = &term;
            for (; op::takesMore(&op) && (*call)->arguments[0]->op == &op;
                 call = (*call)->arguments.data()) {
                parts.prepend(write((*call)->arguments[1]));
            }
            for (qsizetype i = 0; const Term& argument : (*call)->arguments) {
                parts.insert(i++, write(argument));
            }
            return sign + "(" + parts.join(listSeparator()) + ")";
        }
        }
    }

    Markup m_markup;
    const std::function<QString(const QString&)>& m_word;
};

} // namespace

QString notationOf(const Term& term, Markup markup,
                   const std::function<QString(const QString&)>& word)
{
    constexpr int mostNodes = 80;
    return term->size > mostNodes && markup != Markup::Rule ? "…"
                                                            : Writer(markup, word).write(term);
}

QString notationOf(const QString& name, Markup markup)
{
    const QString base = name.section('_', 0, 0);
    const QString index = name.section('_', 1);
    if (markup == Markup::Html) {
        return "<i>" + base.toHtmlEscaped() +
               (index.isEmpty() ? "" : "<sub>" + index.toHtmlEscaped() + "</sub>") + "</i>";
    }
    // Unicode has subscripts for only some letters, and a rule is typed with none of them.
    const QString plain = markup == Markup::Rule ? "0123456789" : "0123456789ks";
    const qsizetype place = index.size() == 1 ? plain.indexOf(index) : -1;
    return place < 0 ? name : base + QStringView(u"₀₁₂₃₄₅₆₇₈₉ₖₛ")[place];
}

QString degreeSignOf(const Term& term)
{
    if (term->op == nullptr || term->op->form == Operator::Form::Call || term.isTest()) {
        return {};
    }
    const auto isAngle = [](const Term& part) { return !degreeSignOf(part).isEmpty(); };
    const bool isRatio = term->op == &op::divide && isAngle(term->arguments[1]);
    const bool hasAngle =
        term->op == &op::inDegrees || std::ranges::any_of(term->arguments, isAngle);
    return hasAngle && !isRatio ? "°" : "";
}

} // namespace pixelaula
