// The window draws each formula's card from its code. These three help it.
#pragma once

namespace pixelaula {

/// An if that fits inside a formula.
constexpr double choose(bool test, double yes, double no)
{
    return test ? yes : no;
}

/// It changes nothing. The value only gets a line of its own on the card.
template <class Number>
constexpr Number named([[maybe_unused]] const char* name, Number value)
{
    return value;
}

/// It changes nothing. The card only writes the angle with the sign °.
constexpr double degrees(double angle)
{
    return angle;
}

} // namespace pixelaula
