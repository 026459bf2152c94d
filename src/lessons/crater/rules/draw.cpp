// A frame is a copy of the page, with whatever is passing drawn over it.
#include "lessons/crater/drawing/drawing.h"
#include "lessons/crater/explain/steps.h"
#include "lessons/crater/rules/rules.h"

namespace pixelaula::crater {

void drawCrater(PixelBuffer& canvas, const Crater& world, Trace& trace)
{
    const Effects& effects = world.effects;
    world.page.copyTo(canvas);
    trace.report(steps::show, "specks",
                 effects.chips.size() + effects.specks.size(), "pieces",
                 effects.pieces.size());

    drawHeat(canvas, world);
    trace.report(steps::heat, "embers", effects.embers.size());

    const double g = world.settings.gravity;
    for (const Piece& piece : effects.pieces) {
        const double t = secondsBetween(piece.born, world.tick);
        const double x = piece.start.x() + piece.velocity.x() * t;
        const double y = world.settings.rules.fallen(piece.start.y(),
                                                     piece.velocity.y(), g, t);
        drawPiece(canvas, piece, {x, y}, t);
        trace.report(steps::fall, "n", piece.element, "kind",
                     kindOf(world, piece.element), "rect",
                     world.page.elements[piece.element].rect, "start",
                     piece.start, "x", x, "y_0", piece.start.y(), "v_y",
                     piece.velocity.y(), "g", g, "t", t, "y", y);
    }

    drawSpecks(canvas, world);
    trace.report(steps::specks, "specks",
                 effects.chips.size() + effects.specks.size());

    // The bars come last, so that nothing hides them.
    for (int n = 1; n < std::ssize(world.page.elements); ++n) {
        const Element& element = world.page.elements[n];
        if (element.attached && element.damage > 0) {
            const double hp = hitPointsOf(element, world.settings);
            drawBar(canvas, element.rect, max(0, hp - element.damage), hp);
            trace.report(steps::bar, "n", n, "rect", element.rect, "hp", hp,
                         "damage", element.damage);
        }
    }
}

} // namespace pixelaula::crater
