#include "core/formula/functions.h"

#include "core/numbers.h"

namespace pixelaula {

QString NamedFunction::usage() const
{
    return names.first() + "(" + QString(arguments).replace(" ", listSeparator()) + ")";
}

const std::vector<NamedFunction>& namedFunctions()
{
    static const std::vector<NamedFunction> all{
        {{"sin", "sen"},
         &op::sine,
         "a",
         Text("Rules", "A wave between −1 and 1, which starts at 0."),
         &op::sineOfDegrees},
        {{"cos"},
         &op::cosine,
         "a",
         Text("Rules", "The same wave, starting at 1."),
         &op::cosineOfDegrees},
        {{"if", "si", "jika"},
         &op::choice,
         "a b c",
         Text("Rules", "b if the test a is true, and otherwise c.")},
        {{"abs"}, &op::absolute, "a", Text("Rules", "a without its minus sign.")},
        {{"min"}, &op::least, "a b", Text("Rules", "The smallest of two or more numbers.")},
        {{"max"}, &op::most, "a b", Text("Rules", "The largest of two or more numbers.")},
        {{"floor"}, &op::down, "a", Text("Rules", "a, rounded down.")},
        {{"ceil"}, &op::up, "a", Text("Rules", "a, rounded up.")},
        {{"round"}, &op::nearest, "a", Text("Rules", "The nearest whole number. Halves go up.")},
        {{"clamp"},
         &op::between,
         "a b c",
         Text("Rules", "a, but no less than b and no more than c.")},
        {{"mix"}, &op::mixture, "a b t", Text("Rules", "From a to b, as t goes from 0 to 1.")},
        {{"hypot"},
         &op::hypotenuse,
         "x y",
         Text("Rules", "The distance from the origin to that point.")},
        {{"sqrt"}, &op::root, "a", Text("Rules", "The square root of a.")},
        {{"noise"},
         &op::smoothNoise,
         "x y",
         Text("Rules", "Random hills between 0 and 1, about one unit wide.")},
        {{"bayer"},
         &op::threshold,
         "x y",
         Text("Rules", "That pixel's dither threshold, between 0 and 1.")},
        {{"atan2"},
         &op::angle,
         "y x",
         Text("Rules", "The angle towards that point. Its y comes first."),
         &op::angleInDegrees},
        {{"tan"},
         &op::tangent,
         "a",
         Text("Rules", "The sine divided by the cosine."),
         &op::tangentOfDegrees},
        {{"acos"},
         &op::arccosine,
         "a",
         Text("Rules", "The angle whose cosine is a."),
         &op::arccosineInDegrees}};
    return all;
}

const NamedFunction* namedFunction(const QString& name)
{
    const auto found = std::ranges::find_if(namedFunctions(), [&](const NamedFunction& function) {
        return function.names.contains(name, Qt::CaseInsensitive);
    });
    return found == namedFunctions().end() ? nullptr : &*found;
}

const Operator* functionNamed(const QString& name, AngleUnit angles)
{
    const NamedFunction* function = namedFunction(name);
    if (function == nullptr) {
        return nullptr;
    }
    return angles == AngleUnit::Degrees ? function->inDegrees : function->op;
}

} // namespace pixelaula
