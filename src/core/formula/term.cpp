#include "core/formula/term.h"

#include <QVarLengthArray>

namespace pixelaula {
namespace {

using Values = std::span<const double>;
using enum Operator::Form;

/// Each instance holds the one Operator of that function. It calls the plain-number version, so
/// the tree and the simulation cannot disagree.
template <auto apply>
Term node(const char* sign, std::vector<Term> arguments, Operator::Form form = Call,
          Operator::Rank rank = Operator::Atom)
{
    static const Operator op{sign, [](Values v) -> double { return apply(v); }, form, rank};
    return {op, std::move(arguments)};
}

} // namespace

bool Term::isTest() const
{
    return m_node->op != nullptr ? m_node->op->rank <= Operator::Comparison
                                 : !m_node->arguments.empty() && m_node->arguments[0].isTest();
}

double Term::evaluate(const Variables& values) const
{
    const auto& [op, name, number, arguments] = *m_node;
    if (op == nullptr) {
        if (name.isEmpty()) {
            return number;
        }
        return arguments.empty() || values.find(name) != nullptr ? values[name]
                                                                 : arguments[0].evaluate(values);
    }
    QVarLengthArray<double, 3> numbers;
    for (const Term& argument : arguments) {
        numbers << argument.evaluate(values);
    }
    return op->apply({numbers.constData(), arguments.size()});
}

Term operator+(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] + v[1]; }>("+", {a, b}, Infix, Operator::Sum);
}

Term operator-(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] - v[1]; }>("−", {a, b}, Infix, Operator::Sum);
}

Term operator*(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] * v[1]; }>("·", {a, b}, Infix, Operator::Product);
}

Term operator/(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] / v[1]; }>("/", {a, b}, Infix, Operator::Product);
}

Term operator<(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] < v[1]; }>("<", {a, b}, Infix, Operator::Comparison);
}

Term operator<=(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] <= v[1]; }>("≤", {a, b}, Infix, Operator::Comparison);
}

Term operator>(const Term& a, const Term& b)
{
    return node<[](Values v) { return (v[0] > v[1]); }>(">", {a, b}, Infix, Operator::Comparison);
}

Term operator>=(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] >= v[1]; }>("≥", {a, b}, Infix, Operator::Comparison);
}

Term operator&&(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] != 0 && v[1] != 0; }>("and", {a, b}, Infix,
                                                                 Operator::And);
}

Term operator||(const Term& a, const Term& b)
{
    return node<[](Values v) { return v[0] != 0 || v[1] != 0; }>("or", {a, b}, Infix, Operator::Or);
}

Term operator-(const Term& a)
{
    return node<[](Values v) { return -v[0]; }>("−", {a}, Prefix, Operator::Sign);
}

Term squared(const Term& x)
{
    return node<[](Values v) { return squared(v[0]); }>("^", {x, 2}, Power, Operator::Raised);
}

Term pow(const Term& base, const Term& exponent)
{
    return node<[](Values v) { return pow(v[0], v[1]); }>("^", {base, exponent}, Power,
                                                          Operator::Raised);
}

Term sqrt(const Term& x)
{
    return node<[](Values v) { return sqrt(v[0]); }>("√", {x}, Prefix, Operator::Raised);
}

Term sin(const Term& angle)
{
    return node<[](Values v) { return sin(v[0]); }>("sin", {angle});
}

Term cos(const Term& angle)
{
    return node<[](Values v) { return cos(v[0]); }>("cos", {angle});
}

Term acos(const Term& x)
{
    return node<[](Values v) { return acos(v[0]); }>("acos", {x});
}

Term atan2(const Term& y, const Term& x)
{
    return node<[](Values v) { return atan2(v[0], v[1]); }>("atan2", {y, x});
}

Term abs(const Term& x)
{
    return node<[](Values v) { return abs(v[0]); }>("abs", {x});
}

Term floor(const Term& x)
{
    return node<[](Values v) { return floor(v[0]); }>("floor", {x});
}

Term ceil(const Term& x)
{
    return node<[](Values v) { return ceil(v[0]); }>("ceil", {x});
}

Term round(const Term& x)
{
    return node<[](Values v) { return round(v[0]); }>("round", {x});
}

Term mod(const Term& x, const Term& divisor)
{
    return node<[](Values v) { return mod(v[0], v[1]); }>("mod", {x, divisor}, Infix,
                                                          Operator::Product);
}

Term min(const Term& a, const Term& b)
{
    return node<[](Values v) { return min(v[0], v[1]); }>("min", {a, b});
}

Term max(const Term& a, const Term& b)
{
    return node<[](Values v) { return max(v[0], v[1]); }>("max", {a, b});
}

Term clamp(const Term& x, const Term& low, const Term& high)
{
    return node<[](Values v) { return clamp(v[0], v[1], v[2]); }>("clamp", {x, low, high});
}

Term choose(const Term& test, const Term& yes, const Term& no)
{
    return node<[](Values v) { return choose(v[0] != 0, v[1], v[2]); }>("if", {test, yes, no});
}

Term degrees(const Term& angle)
{
    return node<[](Values v) { return degrees(v[0]); }>("°", {angle}, Postfix, Operator::Raised);
}

Term named(const char* name, const Term& value)
{
    return value.calledBy(name);
}

} // namespace pixelaula
