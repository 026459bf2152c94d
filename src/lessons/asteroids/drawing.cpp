// Every sprite is a frame of the one sheet, turned and scaled to fit its circle.
#include "lessons/asteroids/drawing.h"

#include "core/maths.h"
#include "lessons/asteroids/artwork.h"
#include "lessons/asteroids/blasts.h"
#include "lessons/asteroids/crowd.h"
#include "lessons/asteroids/steps.h"
#include "raster/digits.h"
#include "raster/sprite.h"

namespace pixelaula::asteroids {

int frameAt(double seconds, double frameRate, size_t count)
{
    return static_cast<int>(seconds * frameRate) % static_cast<int>(count);
}

double spriteWidth(double radius)
{
    return 2 * radius;
}

Sprite spriteOf(const Circle& circle, const QRect& frame)
{
    const double width = spriteWidth(circle.radius);
    return {frame, circle.position, {width, width}, toRadians(circle.rotation)};
}

struct Actor {
    Text name;
    size_t index;
    Sprite sprite;
};

/// From the back to the front.
std::vector<Actor> actorsOf(const Space& world)
{
    const auto frameNow = [&](const auto& frames) {
        return frames[frameAt(world.seconds(), world.settings.frameRate, frames.size())];
    };
    std::vector<Actor> actors;
    for (const size_t i : visibleAmong(world.asteroids)) {
        actors.push_back(
            {Text("Asteroids", "Asteroid {i}"), i, spriteOf(world.asteroids[i], asteroidFrame)});
    }
    for (size_t j = 0; j < world.shots.size(); ++j) {
        actors.push_back(
            {Text("Asteroids", "Shot {i}"), j, spriteOf(world.shots[j], frameNow(shotFrames))});
    }
    if (!world.isOver()) {
        Sprite ship = spriteOf(world.ship, world.held.up ? frameNow(shipFrames) : shipFrames[0]);
        ship.alpha = world.shield % 8 < 4 ? 1 : 0.35; // It blinks while it is shielded.
        actors.push_back({Text("Asteroids", "The ship"), 0, ship});
    }
    return actors;
}

void drawScore(PixelBuffer& canvas, const Space& world)
{
    drawDigits(canvas, {7, 7}, world.score, 2, {6, 6, 20});
    drawDigits(canvas, {6, 6}, world.score, 2, {255, 255, 255});
    for (int i = 0; world.settings.shipCollides && i < world.livesLeft(); ++i) {
        const Circle icon(QPointF(field.width() - 11 - 13 * i, 11), 5, 0);
        drawSprite(canvas, spriteSheet(), spriteOf(icon, shipFrames[0]));
    }
}

void drawSpace(PixelBuffer& canvas, const Space& world, Trace& trace)
{
    canvas.copy(nebula(), nebula().rect(), {});
    trace.report(steps::draw, world.score);
    drawBlasts(canvas, world);

    const std::vector<Actor> actors = actorsOf(world);
    for (size_t i = 0; i < actors.size(); ++i) {
        const Sprite& sprite = actors[i].sprite;
        drawSprite(canvas, spriteSheet(), sprite);
        trace.report(steps::sprite, i, sprite.centre, sprite.size.width(),
                     toDegrees(sprite.rotation), sprite.source.topLeft(), sprite.source.width());
    }
    drawScore(canvas, world);
}

QString shapeAt(const Space& world, QPoint pixel)
{
    const auto drawsThere = [&](void (*drawLayer)(PixelBuffer&, const Space&)) {
        PixelBuffer layer(field);
        drawLayer(layer, world);
        return layer.at(pixel).alpha > 0;
    };
    if (drawsThere(drawScore)) {
        return Text("Asteroids", "The score and the lives").toString();
    }
    std::vector<Actor> frontFirst = actorsOf(world);
    std::ranges::reverse(frontFirst);
    for (const Actor& actor : frontFirst) {
        if (spritePixel(spriteSheet(), actor.sprite, pixel).alpha > 0) {
            const QRect frame = actor.sprite.source;
            return Text("Asteroids", "{name}: the {w}×{w} frame at ({x}, {y}) of the sprite sheet")
                .fill({{"name", actor.name.fill({{"i", actor.index}})},
                       {"w", frame.width()},
                       {"x", frame.x()},
                       {"y", frame.y()}});
        }
    }
    return (drawsThere(drawBlasts) ? Text("Asteroids", "An explosion")
                                   : Text("Asteroids", "The nebula in the background"))
        .toString();
}

} // namespace pixelaula::asteroids
