// A frame is drawn from the back to the front, so what comes later lies on top.
#include "lessons/asteroids/drawing/drawing.h"
#include "lessons/asteroids/explain/steps.h"
#include "lessons/asteroids/rules/rules.h"

namespace pixelaula::asteroids {

void drawSpace(PixelBuffer& canvas, const Space& world, Trace& trace)
{
    const std::vector<Actor> actors = actorsOf(world);
    canvas.copy(nebula(), nebula().rect(), {});
    trace.report(steps::draw, "S", world.score, "hidden",
                 hiddenAsteroids(world, actors));

    for (const Blast& blast : world.blasts) {
        drawBlast(canvas, world, blast);
        trace.report(steps::blast, "centre", roundHalfUp(blast.position),
                     "glow", glowRadius(world, blast));
    }

    // The asteroids, then the shots, then the ship.
    for (size_t i = 0; i < actors.size(); ++i) {
        const Actor& actor = actors[i];
        drawSprite(canvas, world.artwork->sheet, spriteOf(actor));
        trace.report(steps::sprite, "i", i, "name", nameOf(actor.circle.kind),
                     "number", actor.number, "centre", actor.circle.position,
                     "r", actor.circle.radius, "θ", actor.circle.rotation,
                     "corner", actor.frame.topLeft(), "w", actor.frame.width(),
                     "opacity", actor.opacity);
    }

    drawScore(canvas, world.score);
    trace.report(steps::score, "score", world.score);
    if (world.settings.shipCollides) {
        drawLives(canvas, world);
        trace.report(steps::lives, "lives", world.livesLeft());
    }
}

/// Every sprite is a frame of the one sheet, turned and scaled to fit its
/// circle.
Sprite spriteOf(const Actor& actor)
{
    const double width = spriteWidth(actor.circle.radius);
    return {.source = actor.frame,
            .centre = actor.circle.position,
            .size = {width, width},
            .rotation = toRadians(actor.circle.rotation),
            .alpha = actor.opacity};
}

} // namespace pixelaula::asteroids
