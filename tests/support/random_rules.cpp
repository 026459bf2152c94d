#include "support/random_rules.h"

namespace pixelaula::testing {
namespace {

QString randomExpression(const QStringList& names, int depth, Random& random)
{
    static const QStringList numbers{"0", "1",  "2",   "3",       "0.5",   "0.1",
                                     "7", "40", "255", "1000000", "1e300", "π"};
    static const QStringList signs = QString("+ + − − · · · / ^ mod < ≥ == ≠ and or").split(' ');
    const int kind = depth == 0 ? random.whole(0, 2) : random.whole(0, 11);
    const auto inner = [&] { return randomExpression(names, depth - 1, random); };
    if (kind < 3) {
        return random.pick(kind == 0 ? numbers : names);
    }
    QStringList parts{inner()};
    if (kind < 4) {
        return random.pick(QStringList{"(−%1)", "(not %1)", "(%1²)", "(%1³)", "(%1°)"})
            .arg(parts[0]);
    }
    if (kind < 9) {
        const QString sign = random.pick(signs);
        return "(" + parts[0] + " " + sign + " " + inner() + ")";
    }
    const NamedFunction function = random.pick(namedFunctions());
    while (parts.size() < function.op->arity) {
        parts << inner();
    }
    return function.names.first() + "(" + parts.join("; ") + ")";
}

} // namespace

QString randomRule(const RuleShape& shape, Random random)
{
    QStringList names = shape.inputs;
    QStringList lines;
    for (int i = random.whole(0, 2); i > 0; --i) {
        lines << "own" + QString::number(i) + " = " + randomExpression(names, 2, random);
        names << "own" + QString::number(i);
    }
    for (const Equation::Line& output : shape.outputs) {
        lines << output.name + " = " + randomExpression(names, 3, random);
    }
    return lines.join('\n');
}

} // namespace pixelaula::testing
