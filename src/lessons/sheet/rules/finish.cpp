// What the atlas goes through on its way to a file.
#include "atlas/palette.h"
#include "atlas/sheet.h"
#include "core/image_file.h"
#include "lessons/sheet/experiments.h"
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

void finishPage(Bake& bake, Trace& trace)
{
    const Recipe& recipe = bake.recipe;
    PixelBuffer& pixels = bake.pixels;
    trace.report(steps::finish, "atlas", bake.page.area.translated(bake.origin),
                 "B", recipe.budget, "premultiplied", bake.premultiplied);
    if (recipe.reduce) {
        reduceColours(pixels, recipe.budget);
        trace.report(steps::reduced, "job", 0);
    }
    if (recipe.matte) {
        addMatte(pixels);
        trace.report(steps::matted, "job", 1, "edge", topEdgeOf(pixels).pixel,
                     "inside", topEdgeOf(pixels).inside, "outside",
                     topEdgeOf(pixels).outside);
    }
    if (recipe.bleed) {
        atlas::bleedAlpha(pixels);
        trace.report(steps::bled, "job", 2, "edge", topEdgeOf(pixels).pixel,
                     "inside", topEdgeOf(pixels).inside, "outside",
                     topEdgeOf(pixels).outside);
    }
    if (recipe.jpeg) {
        bake.pngBytes = encodePng(atlas::indexedIfPossible(pixels)).size();
        bake.jpegBytes = passThroughJpeg(pixels, recipe.quality);
        trace.report(steps::compressed, "job", 3, "quality", recipe.quality,
                     "jpegBytes", bake.jpegBytes);
    }
    bake.palette = firstColours(pixels, recipe.budget);
    bake.colours = atlas::countColours(pixels);
    trace.report(steps::counted, "job", 4, "N", bake.colours);
}

} // namespace pixelaula::sheet
