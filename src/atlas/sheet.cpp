#include "atlas/sheet.h"

#include "core/image_file.h"

#include <algorithm>

namespace pixelaula::atlas {

void placeFrame(PixelBuffer& sheet, const PixelBuffer& frame, const QRect& place, int extrude)
{
    sheet.copy(frame, frame.rect(), place.topLeft());
    const QRect wide = place.adjusted(-extrude, 0, extrude, 0);
    for (int i = 1; i <= extrude; ++i) {
        sheet.copy(frame, {0, 0, 1, frame.height()}, {place.left() - i, place.top()});
        sheet.copy(frame, {frame.width() - 1, 0, 1, frame.height()},
                   {place.right() + i, place.top()});
    }
    for (int i = 1; i <= extrude; ++i) {
        sheet.copy(sheet, {wide.left(), wide.top(), wide.width(), 1},
                   {wide.left(), wide.top() - i});
        sheet.copy(sheet, {wide.left(), wide.bottom(), wide.width(), 1},
                   {wide.left(), wide.bottom() + i});
    }
}

Layout layOutFrames(const Animation& animation, Spacing spacing)
{
    std::vector<QSize> sizes;
    sizes.reserve(animation.frames.size());
    for (const Frame& frame : animation.frames) {
        sizes.push_back(frame.pixels.size());
    }
    return layOut(sizes, spacing);
}

Sheet pack(const Animation& animation, Spacing spacing, bool bleed, const Progress& progress)
{
    const Layout layout = layOutFrames(animation, spacing);
    checkImageSize(layout.size.width(), layout.size.height());
    Sheet sheet{PixelBuffer(layout.size), layout};
    for (size_t i = 0; i < layout.frames.size(); ++i) {
        progress.update(static_cast<double>(i), static_cast<double>(layout.frames.size()));
        PixelBuffer frame = animation.frames[i].pixels;
        if (bleed) {
            bleedAlpha(frame);
        }
        placeFrame(sheet.pixels, frame, layout.frames[i], spacing.extrude);
    }
    return sheet;
}

int countColours(const PixelBuffer& pixels)
{
    std::vector<bool> seen(1 << 24);
    int count = 0;
    std::for_each_n(pixels.pixels(), qsizetype{pixels.width()} * pixels.height(), [&](Rgba pixel) {
        if (pixel.alpha > 0 && !seen[pixel.packed() & 0xFFFFFF]) {
            seen[pixel.packed() & 0xFFFFFF] = true;
            ++count;
        }
    });
    return count;
}

} // namespace pixelaula::atlas
