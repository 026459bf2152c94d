#include "core/numbers.h"
#include "lessons/asteroids/explain/diagrams.h"
#include "lessons/asteroids/explain/explain.h"

#include <span>

namespace pixelaula::asteroids {
namespace {

/// Calls `markOf` for everything in flight. Of a crowd of asteroids only the top ones are marked:
/// more could not be told apart.
template <class MarkOf>
Marks markEach(const Space& world, MarkOf markOf)
{
    constexpr size_t mostMarked = 150;
    Marks marks;
    for (const Circle& asteroid :
         std::span(world.asteroids).last(std::min(mostMarked, world.asteroids.size()))) {
        marks.push_back(markOf(asteroid, Ink::Orange));
    }
    for (const Circle& shot : world.shots) {
        marks.push_back(markOf(shot, Ink::Yellow));
    }
    return marks += {markOf(world.ship, Ink::Green)};
}

Marks collisionCircles(const Space& world)
{
    return markEach(world, [](const Circle& circle, Ink ink) {
        return mark::circle(circle.position, circle.radius, ink);
    });
}

Marks headingVectors(const Space& world)
{
    Marks marks = markEach(world, [&](const Circle& circle, Ink ink) {
        // Under a student's rule, a circle need not go where it points.
        const bool strays = world.settings.rules.oneMove.typed && length(circle.lastMove) > 0;
        const QPointF way = strays ? unitOf(circle.lastMove) : headingOf(circle.rotation);
        const double speed = strays ? length(circle.lastMove) : std::abs(circle.speed);
        return mark::arrow(circle.position, circle.position + way * (circle.radius + 8 + 2 * speed),
                           ink);
    });
    const Circle& ship = world.ship;
    const QPointF behind = ship.position - headingOf(ship.rotation) * (ship.radius + 2);
    return marks += {labelBeyond(ship.position, behind, formatDegrees(ship.rotation), Ink::Green)};
}

Marks treeOverlay(const Space& world)
{
    const QRectF panel(4, 120, 190, 76);
    Marks marks{mark::swatch(panel, QColor(10, 12, 20, 215))};
    return marks += treeMarks(world.settings, panel.adjusted(4, 2, -4, -2));
}

Table generationTable(const Space& world)
{
    const Settings& settings = world.settings;
    const std::vector<Generation> generations = generationsOf(settings);
    Table table{{Text("Asteroids", "Radius").toString(), Text("Asteroids", "From one").toString(),
                 Text("Asteroids", "In a wave").toString()}};
    for (const Generation& generation : generations) {
        table.push_back({formatNumber(generation.radius), formatNumber(generation.count),
                         formatNumber(generation.count * settings.waveSize)});
    }
    table.push_back({Text("Asteroids", "Hits").toString(), formatNumber(hitsToClear(generations)),
                     formatNumber(hitsPerWave(settings))});
    return table;
}

} // namespace

std::vector<Overlay> overlays()
{
    return {
        {.id = "circles",
         .label = Text("Asteroids", "Collision circles"),
         .marks = collisionCircles},
        {.id = "headings", .label = Text("Asteroids", "Heading vectors"), .marks = headingVectors},
        {.id = "sheet",
         .label = Text("Asteroids", "The sprite sheet"),
         .marks = [](const Space& world) { return sheetMarks(*world.artwork, {216, 96}, 2); }},
        {.id = "tree", .label = Text("Asteroids", "The fragment tree"), .marks = treeOverlay},
        {.id = "generations",
         .label = Text("Asteroids", "Table of fragments"),
         .table = generationTable},
    };
}

Marks captions(const Space& world, std::optional<Cursor> cursor)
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
    return {mark::line(world.ship.position, cursor->position, Ink::Faint).dashed(),
            mark::circle(cursor->position, 3, Ink::Yellow)};
}

std::vector<Handle> handles()
{
    return {{"shipRadius",
             [](const Space& world) {
                 const QPointF rim = world.ship.position + QPointF(world.settings.shipRadius, 0);
                 return world.isOver() ? std::nullopt : std::optional(rim);
             },
             [](const Space& world, QPointF place) {
                 return distanceBetween(world.ship.position, place);
             }}};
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

} // namespace pixelaula::asteroids
