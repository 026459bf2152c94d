// The asteroids lesson, as data for the window.
#include "core/maths.h"
#include "lessons/asteroids/description.h"
#include "lessons/asteroids/diagrams.h"
#include "lessons/asteroids/drawing.h"
#include "lessons/asteroids/steps.h"

namespace pixelaula::asteroids {
namespace {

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

/// A player who is still firing as the ship goes should get to see the end, so a new game waits
/// until the last explosion is over.
Events playAgain(const Space& world)
{
    return world.blasts.empty() ? Events{{"reset"}} : Events();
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

Marks captions(const Space& world, std::optional<QPointF> cursor)
{
    if (world.isOver()) {
        const QString score = Text("Asteroids", "Score: {S}").fill({{"S", world.score}});
        return {mark::label(shipHome - QPointF(0, 26), Text("Asteroids", "Game over").toString(),
                            Ink::Orange)
                    .sized(2),
                mark::label(shipHome, score).sized(1.3),
                mark::label(shipHome + QPointF(0, 22),
                            Text("Asteroids", "Click or press Space to play again").toString())};
    }
    if (!cursor) {
        return {};
    }
    return {mark::line(world.ship.position, *cursor, Ink::Faint).dashed(),
            mark::circle(*cursor, 3, Ink::Yellow)};
}

Handle shipRadiusHandle()
{
    return {"shipRadius",
            [](const Space& world) {
                const QPointF rim = world.ship.position + QPointF(world.settings.shipRadius, 0);
                return world.isOver() ? std::nullopt : std::optional(rim);
            },
            [](const Space& world, QPointF place) {
                return distanceBetween(world.ship.position, place);
            }};
}

QString describe(const Space& world)
{
    const Text sentence =
        world.isOver()
            ? Text("Asteroids", "Game over. Score: {S}.")
            : Text("Asteroids",
                   "The ship is at ({x:0}, {y:0}) and points at {θ}. Asteroids: {m}. Score: {S}.");
    return sentence.fill({{"x", world.ship.position.x()},
                          {"y", world.ship.position.y()},
                          {"θ", formatDegrees(world.ship.rotation)},
                          {"m", world.asteroids.size()},
                          {"S", world.score}});
}

} // namespace

const Lesson& lesson()
{
    static const Lesson description{
        .id = "asteroids",
        .title = Text("Asteroids", "Asteroids"),
        .ticksPerSecond = ticksPerSecond,
        .create = [] { return std::make_unique<Space>(); },
        .parameters = parameters(),
        .windowParams = {{"headStart", true}},
        .toolbar = {"shipCollides"},
        .events = eventKinds(),
        .formulas = formulas(),
        .operations = {&steps::aim, &steps::ship, &steps::fire, &steps::noFire, &steps::shots,
                       &steps::wave, &steps::noWave, &steps::asteroid, &steps::split,
                       &steps::crumble, &steps::crash, &steps::draw},
        .howToPlay = Text("Asteroids",
                          "Click to aim and fire. Keys: ← → turn, ↑ ↓ change speed, Space fires."),
        .point = point,
        .steer = steer,
        .overlays = overlays(),
        .handles = {shipRadiusHandle()},
        .captions = captions,
        .describe = describe,
        .shapeAt = shapeAt,
        .facts = facts,
        .illustrations = illustrations(),
        .exercises = exercises(),
    };
    return description;
}

} // namespace pixelaula::asteroids
