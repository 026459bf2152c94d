#include "lessons/snake/drawing/drawing.h"

#include "core/maths.h"
#include "lessons/snake/drawing/shapes.h"
#include "raster/digits.h"

#include <algorithm>

namespace pixelaula::snake {
namespace {

constexpr Rgba wallColour{240, 130, 185};

/// Dark tiles, 32 pixels wide, under a pool of light.
PixelBuffer paintGround()
{
    constexpr int tile = 32;
    constexpr int patch = 4;
    constexpr double half = boardSide / 2.0;
    PixelBuffer ground(QSize(boardSide, boardSide));
    for (int y = 0; y < boardSide; y += patch) {
        for (int x = 0; x < boardSide; x += patch) {
            const double light = 1.15 - 0.4 * length({x - half, y - half}) / half +
                                 ((x / tile + y / tile) % 2 == 0 ? 0.14 : 0);
            const Rgba colour = rgba(13 * light, 34 * light, 46 * light);
            for (int row = y; row < y + patch; ++row) {
                std::fill_n(ground.pixels() + pixelIndex(x, row, boardSide), patch, colour);
            }
        }
    }
    return ground;
}

void drawFrameOf(PixelBuffer& canvas, const QRect& rect, int width, Rgba colour)
{
    canvas.fill({rect.left(), rect.top(), rect.width(), width}, colour);
    canvas.fill({rect.left(), rect.bottom() + 1 - width, rect.width(), width}, colour);
    canvas.fill({rect.left(), rect.top(), width, rect.height()}, colour);
    canvas.fill({rect.right() + 1 - width, rect.top(), width, rect.height()}, colour);
}

Readout lifeReadout(const Snake& snake, const Apple& apple)
{
    const double away = 1.5 * snake.settings.appleRadius + 3;
    Readout readout{roundHalfUp(apple.position + QPointF(away, away)),
                    apple.life,
                    2,
                    {255, 214, 170},
                    Text("Snake", "An apple's remaining life")};
    // Beside the right-hand wall the digits change sides.
    if (readout.rect().right() >= boardSide - 2) {
        readout.topLeft.rx() -= readout.rect().width() + roundHalfUp(2 * away);
    }
    return readout;
}

Readout scoreReadout(const Snake& snake)
{
    const Text name = Text("Snake", "The score");
    if (!snake.isOver()) {
        return {{16, 16}, snake.score, 4, chalk, name};
    }
    constexpr int scale = 8;
    const QRect card = endCard(snake);
    return {{card.center().x() - digitsSize(snake.score, scale).width() / 2, card.top() + 92},
            snake.score,
            scale,
            chalk,
            name};
}

} // namespace

QRect endCard(const Snake& snake)
{
    return {76, snake.head().end().y() < boardSide / 2.0 ? 296 : 36, 360, 180};
}

void drawGround(PixelBuffer& canvas)
{
    static const PixelBuffer ground = paintGround();
    canvas.copy(ground, ground.rect(), {});
}

void drawWall(PixelBuffer& canvas, int thickness)
{
    // Only its face is bright, so that a thick wall does not outshine the snake.
    const int behind = std::max(0, thickness - 2);
    drawFrameOf(canvas, canvas.rect(), thickness, wallColour);
    drawFrameOf(canvas, canvas.rect(), behind, {70, 32, 62});
}

void drawEndCard(PixelBuffer& canvas, const QRect& card)
{
    canvas.fill(card, {104, 18, 40});
    drawFrameOf(canvas, card.adjusted(4, 4, -4, -4), 2, wallColour);
}

QRect Readout::rect() const
{
    return {topLeft, digitsSize(number, scale)};
}

void Readout::draw(PixelBuffer& canvas) const
{
    drawDigits(canvas, topLeft, number, scale, colour);
}

std::vector<Readout> readoutsOf(const Snake& snake)
{
    std::vector<Readout> readouts;
    for (size_t i = 0; i < snake.apples.size() && !snake.isOver(); ++i) {
        readouts.push_back(lifeReadout(snake, snake.apples[i]));
    }
    readouts.push_back(scoreReadout(snake));
    return readouts;
}

QImage cursorImage(const Snake& snake)
{
    constexpr int side = 72;
    const QPointF centre(side / 2.0, side / 2.0);
    Shapes spokes;
    addCrosshair(spokes, {{centre, centre, 3}, {mix(chalk, alarm, closeness(snake))}},
                 side / 2.0 - 4, snake.age);
    PixelBuffer image(QSize(side, side));
    for (const Shape& spoke : spokes) {
        drawSmooth(image, spoke.capsule, spoke.brush);
    }
    return image.image();
}

} // namespace pixelaula::snake
