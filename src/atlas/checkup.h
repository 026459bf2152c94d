// What may make an animation look wrong in a game, and how to mend it.
#pragma once

#include "atlas/animation.h"
#include "atlas/matte.h"
#include "core/progress.h"

#include <functional>

namespace pixelaula::atlas {

constexpr int colourBudget = 32;

/// In the order in which they are best mended.
enum class Fault { WhiteBackground, WhiteMatte, SoftAlpha, ManyColours, Touching };

struct Finding {
    Fault fault;
    qint64 count;    ///< Of colours for ManyColours, of frames for Touching, else of pixels.
    int frame;       ///< The one that shows it best.
    PixelList where; ///< In that frame.
    std::function<void(Frame&)> mend;
};

std::vector<Finding> checkUp(const Animation& animation, const Progress& progress = {});
Animation mended(Animation animation, const Finding& finding, const Progress& progress = {});

} // namespace pixelaula::atlas
