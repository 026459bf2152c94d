#include "lessons/sheet/playlist.h"

#include "lessons/sheet/settings.h"

#include <algorithm>
#include <numeric>

namespace pixelaula::sheet {

Playlist::Playlist(const atlas::Animation& animation, const atlas::Tag* tag)
{
    if (tag == nullptr) {
        frames.resize(animation.frames.size());
        std::iota(frames.begin(), frames.end(), 0);
    } else {
        name = tag->name;
        frames = atlas::playOrder(*tag);
    }
    double time = 0;
    for (const int frame : frames) {
        time += std::max(1, animation.frames[frame].duration);
        ends.push_back(time);
    }
}

double Playlist::timeAt(int clock, int fps) const
{
    return std::fmod(1000.0 * clock * fps / (usualFps * ticksPerSecond), ends.back());
}

int Playlist::showing(double milliseconds) const
{
    return frames[std::ranges::upper_bound(ends, milliseconds) - ends.begin()];
}

} // namespace pixelaula::sheet
