// The bake: make each frame, and copy it to its own rectangle of the atlas.
#include "lessons/sheet/bake.h"

#include "atlas/sheet.h"
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/experiments.h"

#include <utility>

namespace pixelaula::sheet {

void bakeWalker(Bench& bench, const Recipe& recipe, int i, Trace& trace)
{
    const Pose pose = poseOf(recipe, i, trace);
    drawBody(bench, pose, trace);
    pixelize(bench, recipe.threshold, trace);
    if (recipe.light) {
        addLight(bench, trace);
    }
    if (recipe.outline) {
        addOutline(bench, trace);
    }
}

namespace {

PixelBuffer makeFrame(Bake& bake, const Plan& plan, int i, Trace& trace)
{
    if (plan.imported) {
        return plan.imported->shown.frames[i].pixels;
    }
    bakeWalker(bake.bench.emplace(bake.recipe.frameSize), bake.recipe, i, trace);
    return std::exchange(bake.bench, std::nullopt)->frame;
}

} // namespace

void bakePage(Bake& bake, const Plan& plan, Trace& trace)
{
    const Recipe& recipe = bake.recipe;
    const QRect area = bake.page.area;
    bake.pixels = PixelBuffer(area.size());
    trace.announce(steps::bake, plan.count(), plan.layout.size.width(), plan.layout.size.height(),
                   bake.origin);

    for (int i = 0; i < plan.count(); ++i) {
        const QRect place = plan.layout.frames[i];
        if (!place.intersects(area)) {
            continue; // It will be baked when it comes into sight.
        }
        bake.frame = i;
        PixelBuffer frame = makeFrame(bake, plan, i, trace);
        if (recipe.softness > 0) {
            soften(frame, recipe.softness);
        }
        if (recipe.cards) {
            putOnCard(frame, i);
        }
        atlas::placeFrame(bake.pixels, frame, place.translated(-area.topLeft()), recipe.extrude);
        trace.report(steps::place, i, place.topLeft(), place.width(), place.height(), bake.origin);
    }
    finishPage(bake, trace);
}

} // namespace pixelaula::sheet
