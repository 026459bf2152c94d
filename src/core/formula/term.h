// A formula as a tree. Calling a formula's C++ function with Terms, in place of numbers, builds it.
#pragma once

#include "core/formula/operators.h"
#include "core/text.h"

#include <QStringList>

#include <memory>
#include <span>

namespace pixelaula {

class Term {
public:
    struct Node {
        const Operator* op = nullptr;
        QString name; ///< An input, or with one argument a named intermediate.
        double number = 0;
        std::vector<Term> arguments;
        int size = 1; ///< How many nodes it has, written out.
    };

    Term(double number) : Term(Node{.number = number}) {}
    Term(const Operator& op, std::vector<Term> arguments);
    static Term input(const QString& name) { return Term(Node{.name = name}); }
    [[nodiscard]] Term calledBy(const QString& name) const
    {
        return Term(Node{.name = name, .arguments = {*this}});
    }

    const Node* operator->() const { return m_node.get(); }
    [[nodiscard]] bool isConstant() const
    {
        return m_node->op == nullptr && m_node->name.isEmpty();
    }
    /// The inputs and intermediates that it mentions.
    [[nodiscard]] QStringList names() const;
    /// Whether its value is yes (1) or no (0).
    [[nodiscard]] bool isTest() const;
    /// An intermediate that `values` holds is taken from there, and otherwise worked out.
    [[nodiscard]] double evaluate(const Variables& values) const;

private:
    explicit Term(Node node) : m_node(std::make_shared<const Node>(std::move(node))) {}

    std::shared_ptr<const Node> m_node;
};

inline Term operator+(const Term& a, const Term& b)
{
    return {op::add, {a, b}};
}
inline Term operator-(const Term& a, const Term& b)
{
    return {op::subtract, {a, b}};
}
inline Term operator*(const Term& a, const Term& b)
{
    return {op::multiply, {a, b}};
}
inline Term operator/(const Term& a, const Term& b)
{
    return {op::divide, {a, b}};
}
inline Term operator-(const Term& a)
{
    return {op::negate, {a}};
}
inline Term operator<(const Term& a, const Term& b)
{
    return {op::less, {a, b}};
}
inline Term operator<=(const Term& a, const Term& b)
{
    return {op::atMost, {a, b}};
}
inline Term operator>(const Term& a, const Term& b)
{
    return {op::greater, {a, b}};
}
inline Term operator>=(const Term& a, const Term& b)
{
    return {op::atLeast, {a, b}};
}
inline Term operator&&(const Term& a, const Term& b)
{
    return {op::both, {a, b}};
}
inline Term operator||(const Term& a, const Term& b)
{
    return {op::either, {a, b}};
}

// Each of these stands in core/maths.h too, for plain numbers.
inline Term squared(const Term& x)
{
    return {op::square, {x, 2}};
}
inline Term pow(const Term& base, const Term& exponent)
{
    return {op::power, {base, exponent}};
}
inline Term sqrt(const Term& x)
{
    return {op::root, {x}};
}
inline Term sin(const Term& angle)
{
    return {op::sine, {angle}};
}
inline Term cos(const Term& angle)
{
    return {op::cosine, {angle}};
}
inline Term acos(const Term& x)
{
    return {op::arccosine, {x}};
}
inline Term atan2(const Term& y, const Term& x)
{
    return {op::angle, {y, x}};
}
inline Term abs(const Term& x)
{
    return {op::absolute, {x}};
}
inline Term floor(const Term& x)
{
    return {op::down, {x}};
}
inline Term ceil(const Term& x)
{
    return {op::up, {x}};
}
inline Term round(const Term& x)
{
    return {op::nearest, {x}};
}
inline Term mod(const Term& x, const Term& divisor)
{
    return {op::modulo, {x, divisor}};
}
inline Term min(const Term& a, const Term& b)
{
    return {op::least, {a, b}};
}
inline Term max(const Term& a, const Term& b)
{
    return {op::most, {a, b}};
}
inline Term clamp(const Term& x, const Term& low, const Term& high)
{
    return {op::between, {x, low, high}};
}
inline Term choose(const Term& test, const Term& yes, const Term& no)
{
    return {op::choice, {test, yes, no}};
}
inline Term degrees(const Term& angle)
{
    return {op::inDegrees, {angle}};
}
/// Written "cos" and "sin". Put `degrees()` in the angle, so that a reader can tell.
inline Term cosDegrees(const Term& angle)
{
    return {op::cosineOfDegrees, {angle}};
}
inline Term sinDegrees(const Term& angle)
{
    return {op::sineOfDegrees, {angle}};
}
inline Term named(const char* name, const Term& value)
{
    return value.calledBy(name);
}

} // namespace pixelaula
