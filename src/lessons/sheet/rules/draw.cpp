// The picture is drawn from back to front: the scenery and the atlas, and then
// the walker.
#include "lessons/sheet/drawing/drawing.h"
#include "lessons/sheet/explain/steps.h"
#include "lessons/sheet/rules/rules.h"

namespace pixelaula::sheet {

void drawStage(PixelBuffer& canvas, const Sheet& world, const Bake& bake,
               Trace& trace)
{
    const Stage stage = world.stage();
    canvas.fill(canvas.rect(), deskColour);
    trace.report(steps::show, "deskColour", deskColour, "origin",
                 stage.originOf(bake.page), "E", bake.recipe.extrude,
                 "isAsBaked", world.isAsBaked(), "reveals",
                 bake.recipe.hidesColours());

    drawScenery(canvas, stage, world.clock);
    trace.report(steps::scenery, "view", stage.view);

    // Chequers show where the atlas is transparent.
    const PixelBuffer picture =
        onChequers(bake.pixels, 2, bake.recipe.hidesColours());
    const QPoint corner = stage.strip.topLeft();
    for (const int i : world.plan().framesOn(bake.page)) {
        const QRect place = world.plan().placeOn(bake.page, i);
        canvas.copy(picture, place, corner + place.topLeft());
        trace.report(steps::shownFrame, "i", i, "place",
                     world.plan().layout.frames[i]);
    }
    canvas.copy(picture, picture.rect(), corner);
    trace.report(steps::shownPadding, "atlas",
                 picture.rect().translated(corner));

    drawNumbers(canvas, world, stage.numbersTop);
    trace.report(steps::numbers, "i", world.frame);

    drawPalette(canvas, bake, {stage.view.x(), stage.paletteTop});
    trace.report(steps::palette, "N", bake.colours, "B", bake.recipe.budget);
}

void drawWalker(PixelBuffer& canvas, const Sheet& world, Trace& trace)
{
    drawBlit(canvas, world.stage().view, world.blit(), trace);
    if (world.settings.loupe) {
        const QRect detail = loupeDetail(world);
        const QRect place = loupePlace(world);
        drawLoupe(canvas, detail, place);
        trace.report(steps::loupe, "zoom", loupeZoom, "detail", detail, "place",
                     place);
    }
}

} // namespace pixelaula::sheet
