#include "lessons/sheet/input.h"
#include "core/input_limits.h"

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

} // namespace

std::vector<EventKind> eventKinds()
{
    return {{"walk", {{"left", Field::Kind::Flag}}},
            {"hold", {{.name = "frame", .min = 0, .max = limits::frames - 1}}},
            {"jump"},
            {"nextTag"}};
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
    if ((keys.up || keys.action) && world.hasLanded()) {
        events.push_back({"jump"});
    }
    // A held key waits a moment at each tag or frame, so that the learner can stop at one.
    constexpr int pause = ticksPerSecond / 4;
    if (keys.down && world.tick - world.pickedAt >= pause) {
        const int next = (world.frame + (world.held ? 1 : 0)) % world.plan().count();
        events.push_back(world.playsTags() ? Event{"nextTag"} : Event{"hold", {{"frame", next}}});
    }
    return events;
}

} // namespace pixelaula::sheet
