// The bake: make each frame, and copy it to its own rectangle of the atlas.
#include "atlas/sheet.h"
#include "lessons/sheet/css.h"
#include "lessons/sheet/experiments.h"
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

void bakePage(Bake& bake, const Plan& plan, Trace& trace)
{
    const Recipe& recipe = bake.recipe;
    const atlas::Layout& layout = plan.layout;
    const QRect area = bake.page.area;
    bake.pixels = PixelBuffer(area.size());
    trace.announce(steps::bake, "F", plan.count(), "P", recipe.padding, "E",
                   recipe.extrude, "perRow", layout.perRow, "place",
                   layout.frames[0], "atlas", QRect(bake.origin, layout.size));

    for (const int i : plan.framesOn(bake.page)) {
        PixelBuffer frame = bake.makeFrame(plan, i, trace);
        if (recipe.softness > 0) {
            soften(frame, recipe.softness);
        }
        if (recipe.cards) {
            putOnCard(frame, i);
        }
        const QRect place = layout.frames[i].translated(-area.topLeft());
        atlas::placeFrame(bake.pixels, frame, place, recipe.extrude);
        trace.report(steps::place, "i", i, "F", plan.count(), "P",
                     recipe.padding, "E", recipe.extrude, "perRow",
                     layout.perRow, "place", layout.frames[i], "corner",
                     layout.frames[i].topLeft(), "origin", bake.origin);
    }
    if (layout.isOneEvenRow()) {
        bake.cssEnd = cssEndOf(layout, Css::Steps);
        trace.report(steps::rowEnd, "F", plan.count(), "FR",
                     layout.frames[0].width(), "css",
                     static_cast<int>(bake.css));
    }
    finishPage(bake, trace);
}

void bakeWalker(Bench& bench, const Recipe& recipe, int i, Trace& trace)
{
    const Pose pose = poseOf(recipe, i, trace);
    drawBody(bench, pose, trace);
    bench.makeCells(recipe.threshold, trace);
    if (recipe.light) {
        addLight(bench, trace);
    }
    if (recipe.outline) {
        addOutline(bench, trace);
    }
}

} // namespace pixelaula::sheet
