// What the atlas goes through on its way to a file.
#include "atlas/palette.h"
#include "atlas/pixels.h"
#include "atlas/sheet.h"
#include "core/image_file.h"
#include "lessons/sheet/bake.h"
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/experiments.h"

#include <algorithm>

namespace pixelaula::sheet {
namespace {

/// Up to `count` of the picture's colours, from dark to light.
std::vector<Rgba> firstColours(const PixelBuffer& picture, int count)
{
    std::vector<Rgba> colours;
    for (const Rgba pixel : atlas::pixelsOf(picture)) {
        const Rgba colour{pixel.red, pixel.green, pixel.blue};
        if (pixel.alpha > 0 && std::ssize(colours) < count &&
            std::ranges::count(colours, colour) == 0) {
            colours.push_back(colour);
        }
    }
    std::ranges::stable_sort(colours, {}, [](Rgba c) { return qGray(c.red, c.green, c.blue); });
    return colours;
}

} // namespace

void finishPage(Bake& bake, Trace& trace)
{
    const Recipe& recipe = bake.recipe;
    PixelBuffer& pixels = bake.pixels;
    trace.report(steps::finish, pixels.width(), pixels.height(), bake.origin);
    if (recipe.reduce) {
        reduceColours(pixels, recipe.budget);
        trace.report(steps::reduced, 0, recipe.budget, pixels.width(), pixels.height(),
                     bake.origin);
    }
    if (recipe.matte) {
        addMatte(pixels);
        trace.report(steps::matted, 1, pixels.width(), pixels.height(), bake.origin);
    }
    if (recipe.bleed) {
        atlas::bleedAlpha(pixels);
        trace.report(steps::bled, 2, pixels.width(), pixels.height(), bake.origin);
    }
    if (recipe.jpeg) {
        bake.pngBytes = encodePng(atlas::indexedIfPossible(pixels)).size();
        bake.jpegBytes = passThroughJpeg(pixels, recipe.quality);
        trace.report(steps::compressed, 3, recipe.quality, bake.jpegBytes, pixels.width(),
                     pixels.height(), bake.origin);
    }
    bake.palette = firstColours(pixels, recipe.budget);
    bake.colours = atlas::countColours(pixels);
    trace.report(steps::counted, 4, bake.colours, recipe.budget, pixels.width(), pixels.height(),
                 bake.origin);
}

} // namespace pixelaula::sheet
