// Everything that a formula can do with numbers, and how each is written.
#pragma once

#include "core/maths.h"
#include "core/patterns.h"

#include <array>

namespace pixelaula {

struct Operator {
    enum class Form { Infix, Prefix, Postfix, Power, Call };
    /// How tightly it binds.
    enum Rank { Or, And, Not, Comparison, Sum, Product, Sign, Raised, Atom };
    struct Operands {
        double a, b, c;
    };

    const char* sign;
    int arity;
    /// It calls what the simulation calls, so a tree and the simulation cannot disagree.
    double (*apply)(Operands);
    Form form = Form::Call;
    Rank rank = Atom;
};

namespace op {

using In = Operator::Operands;
using enum Operator::Form;
using enum Operator::Rank;

constexpr double truth(bool test)
{
    return test ? 1 : 0;
}

inline constexpr Operator add{"+", 2, [](In v) { return v.a + v.b; }, Infix, Sum};
inline constexpr Operator subtract{"−", 2, [](In v) { return v.a - v.b; }, Infix, Sum};
inline constexpr Operator multiply{"·", 2, [](In v) { return v.a * v.b; }, Infix, Product};
inline constexpr Operator divide{"/", 2, [](In v) { return v.a / v.b; }, Infix, Product};
inline constexpr Operator modulo{"mod", 2, [](In v) { return mod(v.a, v.b); }, Infix, Product};
inline constexpr Operator negate{"−", 1, [](In v) { return -v.a; }, Prefix, Sign};
inline constexpr Operator square{"^", 2, [](In v) { return squared(v.a); }, Power, Raised};
inline constexpr Operator cube{"^", 2, [](In v) { return v.a * v.a * v.a; }, Power, Raised};
inline constexpr Operator power{"^", 2, [](In v) { return pow(v.a, v.b); }, Power, Raised};
inline constexpr Operator root{"√", 1, [](In v) { return sqrt(v.a); }, Prefix, Raised};

inline constexpr Operator less{"<", 2, [](In v) { return truth(v.a < v.b); }, Infix, Comparison};
inline constexpr Operator atMost{"≤", 2, [](In v) { return truth(v.a <= v.b); }, Infix, Comparison};
inline constexpr Operator greater{">", 2, [](In v) { return truth(v.a > v.b); }, Infix, Comparison};
inline constexpr Operator atLeast{"≥", 2, [](In v) { return truth(v.a >= v.b); }, Infix,
                                  Comparison};
inline constexpr Operator equal{"==", 2, [](In v) { return truth(v.a == v.b); }, Infix, Comparison};
inline constexpr Operator unequal{"≠", 2, [](In v) { return truth(v.a != v.b); }, Infix,
                                  Comparison};
inline constexpr Operator both{"and", 2, [](In v) { return truth(v.a != 0) * truth(v.b != 0); },
                               Infix, And};
inline constexpr Operator either{
    "or", 2, [](In v) { return max(truth(v.a != 0), truth(v.b != 0)); }, Infix, Or};
inline constexpr Operator isFalse{"not", 1, [](In v) { return truth(v.a == 0); }, Prefix, Not};
inline constexpr Operator choice{"if", 3, [](In v) { return choose(v.a != 0, v.b, v.c); }};

inline constexpr Operator sine{"sin", 1, [](In v) { return sin(v.a); }};
inline constexpr Operator cosine{"cos", 1, [](In v) { return cos(v.a); }};
inline constexpr Operator tangent{"tan", 1, [](In v) { return portable(std::tan(v.a)); }};
inline constexpr Operator arccosine{"acos", 1, [](In v) { return acos(v.a); }};
inline constexpr Operator angle{"atan2", 2, [](In v) { return atan2(v.a, v.b); }};
inline constexpr Operator inRadians{"°", 1, [](In v) { return toRadians(v.a); }, Postfix, Raised};

// The same, for a lesson whose angles are in degrees.
inline constexpr Operator sineOfDegrees{"sin", 1, [](In v) { return sinDegrees(v.a); }};
inline constexpr Operator cosineOfDegrees{"cos", 1, [](In v) { return cosDegrees(v.a); }};
inline constexpr Operator tangentOfDegrees{"tan", 1,
                                           [](In v) { return tangent.apply({toRadians(v.a)}); }};
inline constexpr Operator arccosineInDegrees{"acos", 1, [](In v) { return toDegrees(acos(v.a)); }};
inline constexpr Operator angleInDegrees{"atan2", 2,
                                         [](In v) { return toDegrees(atan2(v.a, v.b)); }};
inline constexpr Operator inDegrees{"°", 1, [](In v) { return degrees(v.a); }, Postfix, Raised};

inline constexpr Operator absolute{"abs", 1, [](In v) { return abs(v.a); }};
inline constexpr Operator down{"floor", 1, [](In v) { return floor(v.a); }};
inline constexpr Operator up{"ceil", 1, [](In v) { return ceil(v.a); }};
inline constexpr Operator nearest{"round", 1, [](In v) { return round(v.a); }};
inline constexpr Operator least{"min", 2, [](In v) { return min(v.a, v.b); }};
inline constexpr Operator most{"max", 2, [](In v) { return max(v.a, v.b); }};
inline constexpr Operator hypotenuse{"hypot", 2, [](In v) { return length({v.a, v.b}); }};
inline constexpr Operator between{"clamp", 3, [](In v) { return clamp(v.a, v.b, v.c); }};
inline constexpr Operator mixture{"mix", 3, [](In v) { return v.a + (v.b - v.a) * v.c; }};
inline constexpr Operator threshold{"bayer", 2,
                                    [](In v) { return bayer(latticeOf(v.a), latticeOf(v.b)); }};
inline constexpr Operator smoothNoise{"noise", 2, [](In v) { return noise(v.a, v.b); }};
/// What is no finite number counts as 0. Each line that a student types ends in this.
inline constexpr Operator finite{"finite", 1, [](In v) { return abs(v.a) < HUGE_VAL ? v.a : 0.0; }};

inline constexpr std::array all{&add,
                                &subtract,
                                &multiply,
                                &divide,
                                &modulo,
                                &negate,
                                &square,
                                &cube,
                                &power,
                                &root,
                                &less,
                                &atMost,
                                &greater,
                                &atLeast,
                                &equal,
                                &unequal,
                                &both,
                                &either,
                                &isFalse,
                                &choice,
                                &sine,
                                &cosine,
                                &tangent,
                                &arccosine,
                                &angle,
                                &inRadians,
                                &sineOfDegrees,
                                &cosineOfDegrees,
                                &tangentOfDegrees,
                                &arccosineInDegrees,
                                &angleInDegrees,
                                &inDegrees,
                                &absolute,
                                &down,
                                &up,
                                &nearest,
                                &least,
                                &most,
                                &hypotenuse,
                                &between,
                                &mixture,
                                &threshold,
                                &smoothNoise,
                                &finite};

/// `min(a, b, c)` is `min(min(a, b), c)`.
constexpr bool takesMore(const Operator* op)
{
    return op == &least || op == &most || op == &hypotenuse;
}

} // namespace op
} // namespace pixelaula
