// The atlas before any pixel is drawn: where each frame will lie.
#pragma once

#include "lessons/sheet/imported.h"
#include "lessons/sheet/settings.h"

#include <memory>

namespace pixelaula::sheet {

/// As much of the atlas as the canvas shows at once. Only pages that are looked at get baked.
struct Page {
    [[nodiscard]] bool holds(int frame) const { return frame >= first && frame <= last; }

    int first;
    int last;
    QRect area;
};

struct Plan {
    Plan(const Recipe& recipe, std::shared_ptr<const Imported> art);

    [[nodiscard]] int count() const { return static_cast<int>(layout.frames.size()); }
    [[nodiscard]] const Page& pageOf(int frame) const;
    [[nodiscard]] QPoint pivotOf(int frame) const;
    /// Its own frames, and a neighbour whose edge it takes in.
    [[nodiscard]] std::vector<int> framesOn(const Page& page) const;
    /// The part of that frame that is on the page, from the page's corner.
    [[nodiscard]] QRect placeOn(const Page& page, int frame) const;

    Recipe recipe;
    std::shared_ptr<const Imported> imported; ///< Null for the walker.
    atlas::Layout layout;
    atlas::Layout trueLayout; ///< Differs from `layout` when the frames are shown smaller.
    std::vector<Page> pages;
    QSize largestPage{0, 0};
    int widestFrame = 0;
    int above = 0; ///< How far any frame reaches above its pivot.
    int below = 0;
};

} // namespace pixelaula::sheet
