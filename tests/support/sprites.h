// Small pictures written as text, a letter for each pixel and a space between rows.
#pragma once

#include "atlas/animation.h"

namespace pixelaula::testing {

/// `.` is transparent; `r`, `g`, `b` and `w` are solid; `s` is half-transparent red; `p` is pale
/// red; and `_` is white under alpha 0.
PixelBuffer spriteFrom(const QString& rows);
/// Any other colour is `?`.
QString spriteText(const PixelBuffer& sprite);
/// Frames are separated by `|`.
atlas::Animation animationFrom(const QString& frames);
QString animationText(const atlas::Animation& animation);

} // namespace pixelaula::testing
