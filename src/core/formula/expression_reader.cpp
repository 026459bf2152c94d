#include "core/formula/expression_reader.h"

#include "core/formula/commas.h"
#include "core/formula/names.h"
#include "core/input_limits.h"

#include <numeric>

namespace pixelaula {
namespace {

class ExpressionReader {
public:
    ExpressionReader(Tokens line, const QStringList& known, AngleUnit angles)
        : m_tokens(std::move(line)), m_known(known), m_angles(angles)
    {
    }

    Term whole()
    {
        Term term = alternatives();
        if (next().kind != Token::Kind::End) {
            refuseNext();
        }
        return term;
    }

private:
    using Signs = std::initializer_list<const Operator*>;
    using Level = Term (ExpressionReader::*)();

    [[nodiscard]] const Token& next() const { return m_tokens[m_at]; }

    bool take(const char* sign)
    {
        const bool found = next().is(sign);
        m_at += found ? 1 : 0;
        return found;
    }

    const Operator* takeOneOf(Signs signs)
    {
        const auto* found =
            std::ranges::find_if(signs, [this](const Operator* op) { return take(op->sign); });
        return found == signs.end() ? nullptr : *found;
    }

    /// Reads one level down, unless that would fill the stack.
    Term nested(Level level)
    {
        if (++m_depth > 4 * limits::ruleBrackets) {
            throw RuleMistake(next().place, tooTangled);
        }
        Term term = (this->*level)();
        --m_depth;
        return term;
    }

    Term chain(Level operand, Signs signs)
    {
        Term term = (this->*operand)();
        while (const Operator* op = takeOneOf(signs)) {
            term = Term(*op, {term, (this->*operand)()});
        }
        return term;
    }

    Term alternatives() { return chain(&ExpressionReader::conditions, {&op::either}); }
    Term conditions() { return chain(&ExpressionReader::denial, {&op::both}); }
    Term denial()
    {
        return take("not") ? Term(op::isFalse, {nested(&ExpressionReader::denial)}) : comparisons();
    }

    /// 0 < x < 5 is 0 < x and x < 5.
    Term comparisons()
    {
        Term left = sum();
        std::optional<Term> all;
        while (const Operator* op = takeOneOf({&op::less, &op::atMost, &op::greater, &op::atLeast,
                                               &op::equal, &op::unequal})) {
            const Term right = sum();
            const Term test(*op, {std::exchange(left, right), right});
            all = all ? *all && test : test;
            // The middle of a chain counts twice, so chains within chains grow very fast.
            if ((*all)->size > 3 * limits::ruleLetters) {
                throw RuleMistake(next().place, tooTangled);
            }
        }
        return all.value_or(left);
    }

    Term sum() { return chain(&ExpressionReader::product, {&op::add, &op::subtract}); }

    Term product()
    {
        Term term = withSign();
        for (;;) {
            const Operator* op = takeOneOf({&op::multiply, &op::divide, &op::modulo});
            if (op == nullptr && !startsFactor()) {
                return term;
            }
            term = Term(op != nullptr ? *op : op::multiply, {term, withSign()});
        }
    }

    [[nodiscard]] bool startsFactor() const
    {
        return next().kind == Token::Kind::Name || next().is("(") || next().is("√") ||
               (next().kind == Token::Kind::Number && m_tokens[m_at - 1].kind != next().kind);
    }

    Term withSign()
    {
        if (const Operator* op = takeOneOf({&op::negate, &op::isFalse})) {
            return {*op, {nested(&ExpressionReader::withSign)}};
        }
        return take("+") ? nested(&ExpressionReader::withSign) : raised();
    }

    Term raised()
    {
        Term base = atom();
        for (;;) {
            if (take("²")) {
                base = toPower(base, 2);
            } else if (take("³")) {
                base = toPower(base, 3);
            } else if (take("°")) {
                base = Term(m_angles == AngleUnit::Degrees ? op::inDegrees : op::inRadians, {base});
            } else {
                return take("^") ? toPower(base, nested(&ExpressionReader::withSign)) : base;
            }
        }
    }

    static Term toPower(const Term& base, const Term& exponent)
    {
        const double plain = exponent.isConstant() ? exponent->number : 0;
        return {plain == 2 ? op::square : (plain == 3 ? op::cube : op::power), {base, exponent}};
    }

    Term atom()
    {
        if (take("√")) {
            return sqrt(nested(&ExpressionReader::atom));
        }
        if (next().is("(")) {
            return bracketed(1).front();
        }
        if (next().kind == Token::Kind::Name) {
            return name();
        }
        if (next().kind != Token::Kind::Number) {
            throw RuleMistake(
                next().place,
                next().kind == Token::Kind::End
                    ? Text("Rules", "The line stops too soon: add a number or a name.")
                    : Text("Rules", "A number or a name is missing before “{sign}”."),
                {{"sign", next().text}});
        }
        const Token& number = m_tokens[m_at++];
        const double value = number.text.toDouble();
        if (!std::isfinite(value)) {
            throw RuleMistake(number.place,
                              Text("Rules", "This number is too large: use a smaller one."));
        }
        return value;
    }

    std::vector<Term> bracketed(size_t most)
    {
        const Place opening = m_tokens[m_at++].place;
        if (++m_brackets > limits::ruleBrackets) {
            throw RuleMistake(opening,
                              Text("Rules", "There are more than {most} brackets within each "
                                            "other: give some of them a line of their own."),
                              {{"most", limits::ruleBrackets}});
        }
        std::vector<Term> terms;
        if (most == 1 || !next().is(")")) {
            do {
                terms.push_back(nested(&ExpressionReader::alternatives));
            } while (terms.size() < most && (take(";") || take(",")));
        }
        if (next().kind == Token::Kind::End) {
            throw RuleMistake(opening, Text("Rules", "This bracket is never closed: add a )."));
        }
        if (!take(")")) {
            refuseNext();
        }
        --m_brackets;
        return terms;
    }

    Term name()
    {
        const Token token = next();
        const QString symbol = symbolOf(token.text);
        if (m_known.contains(symbol) || symbol == "π") {
            ++m_at;
            return symbol == "π" ? Term(pi) : Term::input(symbol);
        }
        if (const Operator* function = functionNamed(token.text, m_angles)) {
            ++m_at;
            return call(token, *function);
        }
        if (token.text == "x" && m_at > 0 && m_tokens[m_at - 1].kind != Token::Kind::Sign) {
            throw RuleMistake(token.place, Text("Rules", "To multiply, write * or ·."));
        }
        const QStringList letters = splitIntoLetters(token.text, m_known);
        if (letters.isEmpty()) {
            const QString nearest = nearestName(token.text, m_known);
            throw RuleMistake(
                token.place,
                nearest.isEmpty()
                    ? Text("Rules",
                           "“{name}” is not known here: use an input, or set it on a line above.")
                    : Text("Rules", "“{name}” is not known here: did you mean {nearest}?"),
                {{"name", token.text}, {"nearest", nearest}});
        }
        auto place = m_tokens.erase(m_tokens.begin() + static_cast<ptrdiff_t>(m_at));
        for (const QString& letter : letters) {
            place = std::next(m_tokens.insert(place, {Token::Kind::Name, letter, token.place}));
        }
        return name();
    }

    Term call(const Token& token, const Operator& function)
    {
        const Variables words{{"name", token.text},
                              {"usage", namedFunction(token.text)->usage()},
                              {"count", function.arity}};
        if (!next().is("(")) {
            throw RuleMistake(token.place, Text("Rules", "{name} needs brackets: write {usage}."),
                              words);
        }
        const std::vector<Term> terms = bracketed(SIZE_MAX);
        if (op::takesMore(&function) && terms.size() > 2) {
            return std::accumulate(
                terms.begin() + 1, terms.end(), terms.front(),
                [&](const Term& a, const Term& b) { return Term(function, {a, b}); });
        }
        if (std::ssize(terms) != function.arity) {
            throw RuleMistake(
                token.place,
                Text("Rules", "{name} has the wrong number of arguments: write {usage}."), words);
        }
        return {function, terms};
    }

    [[noreturn]] void refuseNext() const
    {
        Text why = Text("Rules", "A sign is missing before this: add one, such as + or *.");
        if (next().is(")")) {
            why = Text("Rules", "This bracket was never opened: remove it, or add a (.");
        } else if (next().is("=")) {
            why = Text("Rules", "Only one name can stand before =. To compare, write ==.");
        } else if (next().is(",") || next().is(";")) {
            why = Text("Rules", "Only a function has several arguments: remove this sign.");
        }
        throw RuleMistake(next().place, why);
    }

    static constexpr Text tooTangled =
        Text("Rules", "This line is too tangled: give some of it a line of its own.");

    Tokens m_tokens;
    const QStringList& m_known;
    AngleUnit m_angles;
    size_t m_at = 0;
    int m_depth = 0;
    int m_brackets = 0;
};

} // namespace

Term readExpression(const Tokens& line, const QStringList& known, AngleUnit angles)
{
    return ExpressionReader(withDecimalsJoined(line, angles), known, angles).whole();
}

} // namespace pixelaula
