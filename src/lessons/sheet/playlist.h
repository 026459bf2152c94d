// The order and timing of an imported animation's frames.
#pragma once

#include "atlas/animation.h"

namespace pixelaula::sheet {

struct Playlist {
    /// The frames of one tag, in its direction; with no tag, every frame.
    Playlist(const atlas::Animation& animation, const atlas::Tag* tag);

    /// How far into the loop it is after that many ticks. At the usual rate, durations are true.
    [[nodiscard]] double timeAt(int clock, int fps) const;
    [[nodiscard]] int showing(double milliseconds) const;

    QString name;
    std::vector<int> frames;
    std::vector<double> ends; ///< When each gives way to the next, in milliseconds.
};

} // namespace pixelaula::sheet
