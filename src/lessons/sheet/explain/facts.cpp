// The numbers that the articles quote: the rules' own constants, and worked examples.
#include "core/input_limits.h"
#include "lessons/sheet/css.h"
#include "lessons/sheet/explain/explain.h"
#include "lessons/sheet/rules/formulas.h"

namespace pixelaula::sheet {

Variables facts(const Sheet& world)
{
    const Settings& settings = world.settings;
    const atlas::Layout& layout = world.plan().trueLayout;
    const QPoint pivot = world.plan().pivotOf(0) + QPoint(settings.pivotX, settings.pivotY);
    const QPointF corner = cornerFor(exampleFeet.x(), exampleFeet.y(), pivot.x(), pivot.y());
    return {{"roomBelowFeet", roomBelowFeet},
            {"oversampling", oversampling},
            {"outlineRed", outlineColour.red},
            {"matteRed", matteColour.red},
            {"haloRed", halfway(1.0 * outlineColour.red, matteColour.red)},
            {"atlasWidth", layout.size.width()},
            {"atlasHeight", layout.size.height()},
            {"widestAtlas", limits::canvasSide},
            {"exampleTime", exampleTime},
            {"frameAt", atlas::frameAt(exampleTime, settings.fps, world.plan().count())},
            {"feetX", exampleFeet.x()},
            {"feetY", exampleFeet.y()},
            {"pivotX", pivot.x()},
            {"pivotY", pivot.y()},
            {"cornerX", corner.x()},
            {"cornerY", corner.y()},
            {"perTick", nextPosition(0, 1, settings.speed)},
            {"margin", settings.spacing().margin()},
            {"gap", settings.spacing().gap()},
            {"colours", world.baked(0)->colours},
            {"cssEnd", cssEndOf(layout, Css::Steps)}};
}

} // namespace pixelaula::sheet
