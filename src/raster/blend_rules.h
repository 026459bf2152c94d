// The two ways to mix a new colour (the source) into what is there (the ground).
// `Number` is one number, or a vector of many that the processor works on at once. The vector
// code reads this file again for each kind of processor, so it has no include guard.

/// Red, green and blue run from 0 to 255; alpha runs from 0 to 1.
template <class Number>
struct Colour {
    Number red, green, blue, alpha;
};

/// Like paint or smoke: the source hides part of the ground.
template <class Number>
Q_ALWAYS_INLINE Colour<Number> over(Colour<Number> source, Colour<Number> ground, Number one)
{
    // The ground shows only through the part that the source leaves open.
    const Number shown = ground.alpha * (one - source.alpha);
    const Number alpha = source.alpha + shown;
    // Dividing by the new alpha keeps the stored colour at full strength.
    const Number share = one / alpha;
    return {(source.red * source.alpha + ground.red * shown) * share,
            (source.green * source.alpha + ground.green * shown) * share,
            (source.blue * source.alpha + ground.blue * shown) * share, alpha};
}

/// Like light: the source adds to the ground, until a channel is full.
template <class Number>
Q_ALWAYS_INLINE Colour<Number> additive(Colour<Number> source, Colour<Number> ground, Number one,
                                        Number full)
{
    const Number alpha = min(one, ground.alpha + source.alpha);
    const Number share = one / alpha;
    return {min(full, ground.red * ground.alpha + source.red * source.alpha) * share,
            min(full, ground.green * ground.alpha + source.green * source.alpha) * share,
            min(full, ground.blue * ground.alpha + source.blue * source.alpha) * share, alpha};
}
