// Alpha bleed: a smoothing filter reads the colour of transparent pixels too, so give them a
// colour that belongs to the sprite.
#include "atlas/sheet.h"
#include "raster/nearest.h"

namespace pixelaula::atlas {

void bleedAlpha(PixelBuffer& frame)
{
    Rgba* pixels = frame.pixels();
    const int count = frame.width() * frame.height();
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

} // namespace pixelaula::atlas
