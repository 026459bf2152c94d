// Putting frames into one picture, and keeping their edges clean there.
#pragma once

#include "atlas/animation.h"
#include "atlas/layout.h"
#include "core/progress.h"

namespace pixelaula::atlas {

struct Sheet {
    PixelBuffer pixels;
    Layout layout;
};

/// Gives each transparent pixel the colour of the nearest solid one, and leaves its alpha at 0.
void bleedAlpha(PixelBuffer& frame);
/// Copies `frame` to `place`, and repeats its edge pixels `extrude` times outwards.
void placeFrame(PixelBuffer& sheet, const PixelBuffer& frame, const QRect& place, int extrude);
Layout layOutFrames(const Animation& animation, Spacing spacing);
/// Throws Error if the sheet would be past the limit for a picture.
Sheet pack(const Animation& animation, Spacing spacing, bool bleed, const Progress& progress = {});

/// Carries each frame's edge colours one pixel into the padding, which stays transparent.
void bleedIntoPadding(Sheet& sheet, Spacing spacing);

/// How many different colours show. All transparent pixels count as none.
int countColours(const PixelBuffer& pixels);

} // namespace pixelaula::atlas
