// Each frame is painted afresh, from back to front. Nearly everything is a
// capsule: all the points within a radius of a line.
#include "lessons/snake/drawing/apple.h"
#include "lessons/snake/drawing/drawing.h"
#include "lessons/snake/drawing/shapes.h"
#include "lessons/snake/explain/steps.h"
#include "lessons/snake/rules/rules.h"

namespace pixelaula::snake {

void drawBoard(PixelBuffer& canvas, const Snake& snake, Trace& trace)
{
    drawGround(canvas);
    trace.report(steps::draw, "side", boardSide);
    const int thickness = roundHalfUp(snake.settings.wallMargin);
    drawWall(canvas, thickness);
    trace.report(steps::drawnWall, "i", 0, "thickness", thickness);

    const Shapes guides = guideShapes(snake);
    for (const Shape& shape : guides) {
        drawSmooth(canvas, shape.capsule, shape.brush);
        trace.report(steps::drawnGuide, "i", &shape - guides.data(), "what",
                     shape.name, "from", shape.capsule.from, "to",
                     shape.capsule.to, "radius", shape.capsule.radius, "colour",
                     shape.brush.colour, "α", shape.brush.alpha);
    }
    drawBody(canvas, snake, trace);
    const Shapes head = headShapes(snake);
    for (const Shape& shape : head) {
        drawSmooth(canvas, shape.capsule, shape.brush);
        trace.report(steps::drawnHead, "i", &shape - head.data(), "what",
                     shape.name, "from", shape.capsule.from, "to",
                     shape.capsule.to, "radius", shape.capsule.radius, "colour",
                     shape.brush.colour, "α", shape.brush.alpha);
    }
    const std::vector<Sprite> pictures = appleSprites(snake);
    for (const Sprite& picture : pictures) {
        drawSprite(canvas, PixelBuffer(snake.art.image), picture);
        trace.report(steps::drawnPicture, "i", &picture - pictures.data(),
                     "centre", picture.centre, "w", picture.size.width());
    }
    const Shapes apples = appleShapes(snake);
    for (const Shape& shape : apples) {
        drawSmooth(canvas, shape.capsule, shape.brush);
        trace.report(steps::drawnApple, "i", &shape - apples.data(), "what",
                     shape.name, "from", shape.capsule.from, "to",
                     shape.capsule.to, "radius", shape.capsule.radius, "colour",
                     shape.brush.colour, "α", shape.brush.alpha);
    }
    const Shapes collisions = collisionShapes(snake);
    for (const Shape& shape : collisions) {
        drawSmooth(canvas, shape.capsule, shape.brush);
        trace.report(steps::drawnCollision, "i", &shape - collisions.data(),
                     "what", shape.name, "from", shape.capsule.from, "to",
                     shape.capsule.to, "radius", shape.capsule.radius, "colour",
                     shape.brush.colour, "α", shape.brush.alpha);
    }

    if (snake.isOver()) {
        drawEndCard(canvas, endCard(snake));
        trace.report(steps::drawnCard, "i", 0, "rect", endCard(snake));
    }
    const std::vector<Readout> readouts = readoutsOf(snake);
    for (const Readout& readout : readouts) {
        readout.draw(canvas);
        trace.report(steps::drawnNumber, "i", &readout - readouts.data(),
                     "what", readout.name, "number", readout.number, "rect",
                     readout.rect(), "scale", readout.scale);
    }
}

/// From the tail to the head, so that each segment lies on its follower.
void drawBody(PixelBuffer& canvas, const Snake& snake, Trace& trace)
{
    const double w = snake.settings.bodyWidth;
    const double R = halfWidth(w);
    for (int i = static_cast<int>(snake.chain.size()) - 1; i >= 0; --i) {
        const QPointF from = snake.chain[i].start;
        const QPointF to = snake.chain[i].end();
        const Rgba colour = stripeOf(snake.chain, i);
        drawSmooth(canvas, {from, to, R}, {colour});
        trace.report(steps::drawnSegment, "i", i, "from", from, "to", to, "w",
                     w, "R", R, "colour", colour);
        if (hasRoomForBeads(snake.chain)) {
            drawSmooth(canvas, {from, from, R / 2}, {beadColour});
            trace.report(steps::drawnBead, "i", i, "from", from, "to", from,
                         "radius", R / 2, "colour", beadColour);
        }
    }
}

} // namespace pixelaula::snake
