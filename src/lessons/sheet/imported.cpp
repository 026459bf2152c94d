#include "lessons/sheet/imported.h"

#include <algorithm>

namespace pixelaula::sheet {

Imported::Imported(const Art& art) : shown(atlas::fromArt(art)), truePivot(shown.frames[0].pivot)
{
    for (const atlas::Frame& frame : shown.frames) {
        const QSize size = frame.pixels.size();
        trueSizes.push_back(size);
        shrink = std::max(shrink, (std::max(size.width(), size.height()) - 1) / largestFrame + 1);
    }
    for (atlas::Frame& frame : shown.frames) {
        const QSize size = (frame.pixels.size() / shrink).expandedTo({1, 1});
        frame.pixels = PixelBuffer(frame.pixels.image().scaled(size));
        // A pivot far outside its frame would carry the picture out of the view.
        frame.pivot = {std::clamp<double>(frame.pivot.x() / shrink, 0, size.width()),
                       std::clamp<double>(frame.pivot.y() / shrink, 0, size.height())};
    }
    std::erase_if(shown.tags, [](const atlas::Tag& tag) { return tag.frames.empty(); });
}

} // namespace pixelaula::sheet
