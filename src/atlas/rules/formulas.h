// The numbers of a sprite sheet: F frames, each FR wide, with padding P.
#pragma once

#include "core/maths.h"

namespace pixelaula::atlas {

/// Like the posts of a fence, there is one more strip than there are frames.
auto rowWidth(auto F, auto FR, auto P)
{
    return F * FR + (F + 1) * P;
}

/// Skip the margin, then i frames, each with the gap after it.
auto frameLeft(auto i, auto FR, auto margin, auto gap)
{
    return margin + i * (FR + gap);
}

/// Extrusion repeats a frame's edge E times outwards, on both sides.
auto extruded(auto FR, auto E)
{
    return FR + 2 * E;
}

auto marginOf(auto P, auto E)
{
    return P + E;
}

/// Two neighbours cannot extrude into one shared pixel, so each brings its own.
auto gapOf(auto P, auto E)
{
    return P + 2 * E;
}

/// Count the whole frames that have gone by, and take away the whole loops.
auto frameAt(auto t, auto f, auto F)
{
    return mod(floor(t * f), F);
}

/// steps(F) never shows its end, so the end lies one frame past the last.
auto cssEnd(auto start, auto F, auto jump)
{
    return -start - F * jump;
}

} // namespace pixelaula::atlas
