// Two ways to mix a colour c, of alpha a, into a pixel p, of alpha pa. Channels
// run from 0 to 255, and alphas from 0 to 1.

/// The old pixel shows only through the part that the new colour leaves open.
auto overAlpha(auto a, auto pa)
{
    return a + pa * (1 - a);
}

/// Like paint. Dividing by the new alpha A keeps the colour at full strength.
auto over(auto c, auto a, auto p, auto pa, auto A)
{
    return (c * a + p * (pa * (1 - a))) / A;
}

auto additiveAlpha(auto a, auto pa)
{
    return min(1, pa + a);
}

/// Like light: it hides nothing, and adds up until the byte is full.
auto additive(auto c, auto a, auto p, auto pa, auto A)
{
    return min(255, p * pa + c * a) / A;
}
