// Alpha bleed: a smoothing filter reads the colour of transparent pixels too, so give them a
// colour that belongs to the sprite.
#include "atlas/pixels.h"
#include "atlas/sheet.h"
#include "raster/nearest.h"

#include <algorithm>

namespace pixelaula::atlas {

void bleedAlpha(PixelBuffer& frame)
{
    const int count = frame.width() * frame.height();
    if (std::ranges::none_of(pixelsOf(frame), isClear)) {
        return;
    }
    Rgba* pixels = frame.pixels();
    // Soft edge pixels may hold a matte's colour, so only the most solid ones give theirs.
    const int solid = std::ranges::max_element(pixels, pixels + count, {}, &Rgba::alpha)->alpha;
    const std::vector<int> nearest =
        nearestMarked(frame.size(), [&](int i) { return pixels[i].alpha == solid; });
    for (int i = 0; i < count; ++i) {
        if (pixels[i].alpha == 0) {
            pixels[i] = pixels[nearest[i]];
            pixels[i].alpha = 0;
        }
    }
}

void bleedIntoPadding(Sheet& sheet, Spacing spacing)
{
    if (spacing.padding == 0) {
        return;
    }
    for (const QRect& frame : sheet.layout.frames) {
        forEachOnRim(grown(frame, spacing.extrude + 1), [&](QPoint p) {
            Rgba edge = sheet.pixels.at({std::clamp(p.x(), frame.left(), frame.right()),
                                         std::clamp(p.y(), frame.top(), frame.bottom())});
            // Two frames may share this pixel. One whose drawing reaches it comes first.
            if (!isClear(edge) || sheet.pixels.at(p) == transparent) {
                edge.alpha = 0;
                sheet.pixels.set(p, edge);
            }
        });
    }
}

} // namespace pixelaula::atlas
