// What resources/pages/walker.js is given.
#include "atlas/sheet.h"
#include "lessons/sheet/explain/explain.h"

#include <QJsonArray>

namespace pixelaula::sheet {

TakeHome takeHome(const Sheet& world)
{
    const Settings& settings = world.settings;
    const Plan& plan = world.plan();
    const atlas::Sheet packed = atlas::pack(
        world.imported ? world.imported->shown : animationOf(world, {}), settings.spacing(), false);
    QJsonArray rectangles;
    for (int i = 0; i < plan.count(); ++i) {
        const QRect& rect = packed.layout.frames[i];
        const QPoint pivot = plan.pivotOf(i) + QPoint(settings.pivotX, settings.pivotY);
        rectangles << QJsonArray{rect.x(),      rect.y(),  rect.width(),
                                 rect.height(), pivot.x(), pivot.y()};
    }
    QJsonArray playlist;
    for (size_t i = 0; world.followsPlaylist() && i < world.playlist->frames.size(); ++i) {
        playlist << QJsonArray{world.playlist->frames[i], world.playlist->ends[i]};
    }
    const Stage stage = world.stage();
    return {.script = "walker",
            .instructions =
                Text("Sheet", "Catch the stars! Turn with ← →, and jump with ↑ or Space. Or tap "
                              "beside the walker to turn, and on it to jump."),
            .values = {{"ticksPerSecond", ticksPerSecond},
                       {"jumpTicks", jumpTicks},
                       {"longestJump", longestJump},
                       {"usualFps", usualFps},
                       {"width", stage.view.width()},
                       {"height", stage.view.height()},
                       {"ground", stage.ground},
                       {"startX", Sheet().x},
                       {"widest", plan.widestFrame},
                       {"tallest", plan.above + plan.below},
                       {"rectangles", rectangles},
                       {"playlist", playlist}},
            .art = packed.pixels.image(),
            .keys = {"ArrowLeft", "ArrowUp", "ArrowRight"}};
}

} // namespace pixelaula::sheet
