#include "core/formula/degrees.h"

namespace pixelaula {

Term cosDegrees(const Term& angle)
{
    static const Operator op{"cos", [](std::span<const double> v) { return cosDegrees(v[0]); }};
    return {op, {angle}};
}

Term sinDegrees(const Term& angle)
{
    static const Operator op{"sin", [](std::span<const double> v) { return sinDegrees(v[0]); }};
    return {op, {angle}};
}

QString degreeSignOf(const Term& term)
{
    if (term->op == nullptr || term->op->form == Operator::Form::Call || term.isTest()) {
        return {};
    }
    const auto isAngle = [](const Term& part) { return !degreeSignOf(part).isEmpty(); };
    const bool isRatio = qstrcmp(term->op->sign, "/") == 0 && isAngle(term->arguments[1]);
    const bool hasAngle =
        term->op->form == Operator::Form::Postfix || std::ranges::any_of(term->arguments, isAngle);
    return hasAngle && !isRatio ? "°" : "";
}

} // namespace pixelaula
