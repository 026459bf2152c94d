#include "core/formula/term.h"

namespace pixelaula {

Term::Term(const Operator& op, std::vector<Term> arguments)
{
    int size = 1;
    for (const Term& argument : arguments) {
        size += argument->name.isEmpty() ? argument->size : 1;
    }
    m_node = std::make_shared<const Node>(
        Node{.op = &op, .arguments = std::move(arguments), .size = size});
}

QStringList Term::names() const
{
    QStringList found;
    for (std::vector<const Node*> waiting{m_node.get()}; !waiting.empty();) {
        const Node* node = waiting.back();
        waiting.pop_back();
        if (!node->name.isEmpty()) {
            found << node->name;
            continue;
        }
        for (const Term& argument : node->arguments) {
            waiting.push_back(argument.m_node.get());
        }
    }
    found.removeDuplicates();
    return found;
}

bool Term::isTest() const
{
    return m_node->op != nullptr ? m_node->op->rank <= Operator::Comparison
                                 : !m_node->arguments.empty() && m_node->arguments[0].isTest();
}

double Term::evaluate(const Variables& values) const
{
    const auto& [op, name, number, arguments, size] = *m_node;
    if (op == nullptr) {
        if (name.isEmpty()) {
            return number;
        }
        return arguments.empty() || values.find(name) != nullptr ? values[name]
                                                                 : arguments[0].evaluate(values);
    }
    std::array<double, 3> numbers{};
    std::ranges::transform(arguments, numbers.begin(),
                           [&](const Term& argument) { return argument.evaluate(values); });
    return op->apply({numbers[0], numbers[1], numbers[2]});
}

} // namespace pixelaula
