#include "lessons/asteroids/input.h"

namespace pixelaula::asteroids {

namespace {

/// A player who is still firing as the ship goes should get to see the end, so a new game waits
/// until the last explosion is over.
Events playAgain(const Space& world)
{
    return world.blasts.empty() ? Events{{"reset"}} : Events();
}

} // namespace

std::vector<EventKind> eventKinds()
{
    QStringList keys;
    for (const auto& key : keyNames) {
        keys << key.first;
    }
    return {
        {"key",
         {{.name = "key", .kind = Field::Kind::Word, .words = keys}, {"held", Field::Kind::Flag}}},
        {"fire"},
        {"aim", {{"x"}, {"y"}}},
        {"asteroid", {{"x"}, {"y"}, {.name = "radius", .min = 0.01, .max = 10'000}, {"rotation"}}}};
}

Event asteroidEvent(QPointF position, double radius, double rotation)
{
    return {"asteroid",
            {{"x", position.x()}, {"y", position.y()}, {"radius", radius}, {"rotation", rotation}}};
}

Events holding(std::initializer_list<std::tuple<const char*, int, int>> keys)
{
    Events events;
    for (const auto& [key, from, to] : keys) {
        events.push_back({"key", {{"key", key}, {"held", true}}, from});
        events.push_back({"key", {{"key", key}, {"held", false}}, to});
    }
    std::ranges::stable_sort(events, {}, &Event::tick);
    return events;
}

Events point(const Space& world, const Pointer& pointer)
{
    if (world.isOver()) {
        return pointer.dragging ? Events() : playAgain(world);
    }
    Events events{{"aim", {{"x", pointer.position.x()}, {"y", pointer.position.y()}}}};
    if (!pointer.dragging) {
        events.push_back({"fire"});
    }
    return events;
}

Events steer(const Space& world, const Keys& keys)
{
    if (world.isOver()) {
        return keys.action ? playAgain(world) : Events();
    }
    const HeldKeys wanted{keys.left, keys.right, keys.up, keys.down};
    Events events;
    for (const auto& [name, key] : keyNames) {
        if (wanted.*key != world.held.*key) {
            events.push_back({"key", {{"key", name}, {"held", wanted.*key}}});
        }
    }
    if (keys.action) {
        events.push_back({"fire"});
    }
    return events;
}

} // namespace pixelaula::asteroids
