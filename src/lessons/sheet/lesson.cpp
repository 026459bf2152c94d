// The sprite sheet lesson, as data for the window.
#include "core/input_limits.h"
#include "lessons/sheet/bake_steps.h"
#include "lessons/sheet/description.h"
#include "lessons/sheet/drawing.h"
#include "lessons/sheet/play_steps.h"

namespace pixelaula::sheet {
namespace {

Event walkEvent(bool left)
{
    return {"walk", {{"left", left}}};
}

std::optional<int> frameUnder(const Sheet& world, QPoint pixel)
{
    for (int i = world.page().first; i <= world.page().last; ++i) {
        if (world.placeOf(i).contains(pixel)) {
            return i;
        }
    }
    return std::nullopt;
}

Events point(const Sheet& world, const Pointer& pointer)
{
    const QRect view = world.stage().view;
    if (const std::optional<int> frame = frameUnder(world, cellAt(pointer.position))) {
        return frame == world.held ? Events() : Events{{"hold", {{"frame", *frame}}}};
    }
    if (pointer.dragging) {
        return {};
    }
    const QPointF position = pointer.position - view.topLeft();
    if (!world.held && world.blit().target().contains(position)) {
        return {{"jump"}};
    }
    return {walkEvent(position.x() < world.x)};
}

Events steer(const Sheet& world, const Keys& keys)
{
    Events events;
    if (keys.left != keys.right && (keys.left != world.facingLeft || world.held)) {
        events.push_back(walkEvent(keys.left));
    }
    if ((keys.up || keys.action) && world.airborne == 0) {
        events.push_back({"jump"});
    }
    // A held key waits a moment at each tag or frame, so that the learner can stop at one.
    constexpr int pause = ticksPerSecond / 4;
    if (keys.down && world.tick - world.pickedAt >= pause) {
        const bool hasTags = world.imported && !world.imported->shown.tags.empty();
        const int next = (world.frame + (world.held ? 1 : 0)) % world.plan().count();
        events.push_back(hasTags ? Event{"nextTag"} : Event{"hold", {{"frame", next}}});
    }
    return events;
}

QString describe(const Sheet& world)
{
    const QSize size = world.plan().trueLayout.size;
    return Text("Sheet", "A figure walks above its atlas of {w}×{h} pixels. It shows frame {i}, of "
                         "0 to {last}.")
        .fill({{"w", size.width()},
               {"h", size.height()},
               {"i", world.frame},
               {"last", world.plan().count() - 1}});
}

QString shapeAt(const Sheet& world, QPoint pixel)
{
    if (world.baking) {
        return Text("Sheet", "The atlas in the making").toString();
    }
    if (const std::optional<int> frame = frameUnder(world, pixel)) {
        const QPoint inAtlas = pixel - world.stage().originOf(world.page());
        return Text("Sheet", "Frame {i}, at ({x}, {y}) of the atlas")
            .fill({{"i", *frame}, {"x", inAtlas.x()}, {"y", inAtlas.y()}});
    }
    const Stage stage = world.stage();
    if (!stage.view.contains(pixel)) {
        const Text below = pixel.y() >= stage.paletteTop ? Text("Sheet", "The palette")
                                                         : Text("Sheet", "The background");
        return (stage.strip.contains(pixel) ? Text("Sheet", "Padding") : below).toString();
    }
    if (world.settings.loupe && loupePlace(world).contains(pixel)) {
        return Text("Sheet", "Loupe").toString();
    }
    const Blit blit = world.blit();
    const QPointF from = blit.sourceOf(pixel - stage.view.topLeft(), blit.target().topLeft());
    if (!blit.source.contains(from) || blit.sample(from).alpha == 0) {
        return Text("Sheet", "The scenery").toString();
    }
    const QPoint inAtlas = cellAt(from) + world.page().area.topLeft();
    return Text("Sheet", "The sprite: frame {i}, copied from ({x}, {y}) of the atlas")
        .fill({{"i", world.frame}, {"x", inAtlas.x()}, {"y", inAtlas.y()}});
}

} // namespace

const Lesson& lesson()
{
    static const Lesson description{
        .id = "sheet",
        .title = Text("Sheet", "Sprite sheet"),
        .ticksPerSecond = ticksPerSecond,
        .create = [] { return std::make_unique<Sheet>(); },
        .parameters = parameters(),
        .toolbar = {"linear", "loupe"},
        .events = {{"walk", {{"left", Field::Kind::Flag}}},
                   {"hold", {{.name = "frame", .min = 0, .max = limits::frames - 1}}},
                   {"jump"},
                   {"nextTag"}},
        .formulas = formulas(),
        .operations = {&steps::bake, &steps::pose, &steps::smooth, &steps::coverage, &steps::light,
                       &steps::outline, &steps::place, &steps::finish, &steps::choose,
                       &steps::pivot},
        .howToPlay = Text(
            "Sheet", "Click or ← → to turn. Space jumps. Click a frame, or press ↓, to hold it."),
        .point = point,
        .steer = steer,
        .overlays = overlays(),
        .handles = handles(),
        .captions = captions,
        .describe = describe,
        .shapeAt = shapeAt,
        .facts = facts,
        .illustrations = illustrations(),
        .exercises = exercises(),
        .artKind = ArtKind::Animation,
        .animation = animationOf,
    };
    return description;
}

} // namespace pixelaula::sheet
