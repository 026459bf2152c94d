// A formula as a tree. Calling a formula's C++ function with Terms, in place of numbers, builds it.
#pragma once

#include "core/maths.h"
#include "core/text.h"

#include <memory>
#include <span>

namespace pixelaula {

/// What a node does with its arguments, and how it is written.
struct Operator {
    enum class Form { Infix, Prefix, Postfix, Power, Call };
    /// How tightly it binds.
    enum Rank { Or, And, Comparison, Sum, Product, Sign, Raised, Atom };

    const char* sign;
    double (*apply)(std::span<const double>);
    Form form = Form::Call;
    Rank rank = Atom;
};

class Term {
public:
    struct Node {
        const Operator* op = nullptr;
        QString name; ///< An input, or with one argument a named intermediate.
        double number = 0;
        std::vector<Term> arguments;
    };

    Term(double number) : Term(Node{.number = number}) {}
    Term(const Operator& op, std::vector<Term> arguments)
        : Term(Node{.op = &op, .arguments = std::move(arguments)})
    {
    }
    static Term input(const QString& name) { return Term(Node{.name = name}); }
    [[nodiscard]] Term calledBy(const QString& name) const
    {
        return Term(Node{.name = name, .arguments = {*this}});
    }

    const Node* operator->() const { return m_node.get(); }
    /// Whether its value is yes (1) or no (0).
    [[nodiscard]] bool isTest() const;
    /// An intermediate that `values` holds is taken from there, and otherwise worked out.
    [[nodiscard]] double evaluate(const Variables& values) const;

private:
    explicit Term(Node node) : m_node(std::make_shared<const Node>(std::move(node))) {}

    std::shared_ptr<const Node> m_node;
};

Term operator+(const Term& a, const Term& b);
Term operator-(const Term& a, const Term& b);
Term operator*(const Term& a, const Term& b);
Term operator/(const Term& a, const Term& b);
Term operator-(const Term& a);
Term operator<(const Term& a, const Term& b);
Term operator<=(const Term& a, const Term& b);
Term operator>(const Term& a, const Term& b);
Term operator>=(const Term& a, const Term& b);
Term operator&&(const Term& a, const Term& b);
Term operator||(const Term& a, const Term& b);

// Each of these stands in core/maths.h too, for plain numbers.
Term squared(const Term& x);
Term pow(const Term& base, const Term& exponent);
Term sqrt(const Term& x);
Term sin(const Term& angle);
Term cos(const Term& angle);
Term acos(const Term& x);
Term atan2(const Term& y, const Term& x);
Term abs(const Term& x);
Term floor(const Term& x);
Term ceil(const Term& x);
Term round(const Term& x);
Term mod(const Term& x, const Term& divisor);
Term min(const Term& a, const Term& b);
Term max(const Term& a, const Term& b);
Term clamp(const Term& x, const Term& low, const Term& high);
Term choose(const Term& test, const Term& yes, const Term& no);
Term named(const char* name, const Term& value);
Term degrees(const Term& angle);

} // namespace pixelaula
