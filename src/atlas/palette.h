// Pictures with few colours.
#pragma once

#include "atlas/animation.h"
#include "core/progress.h"

namespace pixelaula::atlas {

/// The same pixels as Format_Indexed8 if they have 256 different values or fewer, else as they are.
QImage indexedIfPossible(const PixelBuffer& pixels, const Progress& progress = {});

/// A few of an animation's own colours, chosen to stand for all of them.
class Palette {
public:
    Palette(const Animation& animation, int colours);

    /// For one of the animation's own pixels. Alpha is kept.
    [[nodiscard]] Rgba nearest(Rgba pixel) const;

private:
    std::vector<Rgba> m_nearest; ///< For each bin of nearly equal colours.
};

} // namespace pixelaula::atlas
