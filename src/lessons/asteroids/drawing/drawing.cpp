#include "lessons/asteroids/drawing/drawing.h"
#include "atlas/rules/formulas.h"
#include "lessons/asteroids/drawing/crowd.h"
#include "lessons/asteroids/rules/formulas.h"
#include "raster/digits.h"

namespace pixelaula::asteroids {

std::vector<Actor> actorsOf(const Space& world)
{
    const auto frameNow = [&](const auto& frames) {
        const double i = atlas::frameAt(world.seconds(), world.settings.frameRate, frames.size());
        return frames[static_cast<size_t>(i)];
    };
    std::vector<Actor> actors;
    const Artwork& artwork = *world.artwork;
    const QRect rock = frameNow(artwork.asteroid);
    for (const size_t i : visibleAmong(world.asteroids, reachOf(artwork.sheet, rock))) {
        actors.push_back({world.asteroids[i], rock, i});
    }
    for (size_t j = 0; j < world.shots.size(); ++j) {
        actors.push_back({world.shots[j], frameNow(shotFrames), j});
    }
    if (!world.isOver()) {
        // It blinks while it is shielded.
        actors.push_back({.circle = world.ship,
                          .frame = world.held.up ? frameNow(artwork.ship) : artwork.ship[0],
                          .opacity = world.shield % 8 < 4 ? 1 : 0.35});
    }
    return actors;
}

qsizetype hiddenAsteroids(const Space& world, const std::vector<Actor>& actors)
{
    return std::ssize(world.asteroids) -
           std::ranges::count(actors, Kind::Asteroid,
                              [](const Actor& actor) { return actor.circle.kind; });
}

Text nameOf(Kind kind)
{
    static constexpr std::array names{Text("Asteroids", "Asteroid {number}"),
                                      Text("Asteroids", "Shot {number}"),
                                      Text("Asteroids", "The ship")};
    return names.at(static_cast<size_t>(kind));
}

void drawScore(PixelBuffer& canvas, int score)
{
    drawDigits(canvas, {7, 7}, score, 2, {6, 6, 20});
    drawDigits(canvas, {6, 6}, score, 2, {255, 255, 255});
}

void drawLives(PixelBuffer& canvas, const Space& world)
{
    for (int i = 0; i < world.livesLeft(); ++i) {
        const Circle icon{Kind::Ship, QPointF(field.width() - 11 - 13 * i, 11), 5};
        drawSprite(canvas, world.artwork->sheet, spriteOf({icon, world.artwork->ship[0]}));
    }
}

} // namespace pixelaula::asteroids
