#include "lessons/snake/drawing.h"

#include "core/maths.h"
#include "lessons/snake/rules.h"
#include "lessons/snake/shapes.h"
#include "raster/digits.h"

#include <algorithm>
#include <array>

namespace pixelaula::snake {
namespace {

constexpr Rgba wallColour{240, 130, 185};

/// A whole number on the board.
struct Readout {
    [[nodiscard]] QRect rect() const { return {topLeft, digitsSize(number, scale)}; }
    void draw(PixelBuffer& canvas, Rgba colour) const
    {
        drawDigits(canvas, topLeft, number, scale, colour);
    }

    QPoint topLeft;
    qint64 number;
    int scale;
};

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

void drawWall(PixelBuffer& canvas, int margin)
{
    // Only its face is bright, so that a thick wall does not outshine the snake.
    const int behind = std::max(0, margin - 2);
    drawFrameOf(canvas, canvas.rect(), margin, wallColour);
    drawFrameOf(canvas, canvas.rect(), behind, {70, 32, 62});
}

Readout lifeReadout(const Snake& snake, const Apple& apple)
{
    const double away = 1.5 * snake.settings.appleRadius + 3;
    Readout readout{roundHalfUp(apple.position + QPointF(away, away)), apple.life, 2};
    // Beside the right-hand wall the digits change sides.
    if (readout.rect().right() >= boardSide - 2) {
        readout.topLeft.rx() -= readout.rect().width() + roundHalfUp(2 * away);
    }
    return readout;
}

Readout scoreReadout(const Snake& snake)
{
    if (!snake.isOver()) {
        return {{16, 16}, snake.score, 4};
    }
    constexpr int scale = 8;
    const QRect card = endCard(snake);
    return {{card.center().x() - digitsSize(snake.score, scale).width() / 2, card.top() + 92},
            snake.score,
            scale};
}

QString nameOf(const Shape& shape)
{
    static constexpr std::array names{
        Text("Snake", "The target"),
        Text("Snake", "A dot that shows the speed: ten ticks from one to the next"),
        Text("Snake", "Segment {i}"),
        Text("Snake", "The head"),
        Text("Snake", "An apple"),
        Text("Snake", "An apple's crosshair"),
        Text("Snake", "The mark of a collision")};
    return names.at(static_cast<size_t>(shape.part)).fill({{"i", shape.index}});
}

} // namespace

QRect endCard(const Snake& snake)
{
    return {76, snake.head().end().y() < boardSide / 2.0 ? 296 : 36, 360, 180};
}

void drawBoard(PixelBuffer& canvas, const Snake& snake)
{
    static const PixelBuffer ground = paintGround();
    canvas.copy(ground, ground.rect(), {});
    drawWall(canvas, roundHalfUp(snake.settings.wallMargin));
    for (const Shape& shape : shapesOf(snake)) {
        drawSmooth(canvas, shape.capsule, shape.brush);
    }
    if (snake.isOver()) {
        const QRect card = endCard(snake);
        canvas.fill(card, {104, 18, 40});
        drawFrameOf(canvas, card.adjusted(4, 4, -4, -4), 2, wallColour);
    } else {
        for (const Apple& apple : snake.apples) {
            lifeReadout(snake, apple).draw(canvas, {255, 214, 170});
        }
    }
    scoreReadout(snake).draw(canvas, chalk);
}

QString shapeAt(const Snake& snake, QPoint pixel)
{
    if (scoreReadout(snake).rect().contains(pixel)) {
        return Text("Snake", "The score").toString();
    }
    if (snake.isOver() && endCard(snake).contains(pixel)) {
        return Text("Snake", "The end card").toString();
    }
    for (const Apple& apple : snake.apples) {
        if (!snake.isOver() && lifeReadout(snake, apple).rect().contains(pixel)) {
            return Text("Snake", "An apple's remaining life").toString();
        }
    }
    const Shapes shapes = shapesOf(snake);
    const auto top = std::find_if(shapes.rbegin(), shapes.rend(), [pixel](const Shape& shape) {
        return shape.capsule.coverage(pixel) > 0;
    });
    if (top != shapes.rend()) {
        return nameOf(*top);
    }
    const bool onWall = isInWall(centreOf(pixel), snake.settings.wallMargin);
    return (onWall ? Text("Snake", "The wall") : Text("Snake", "The board")).toString();
}

QImage cursorImage(const Snake& snake)
{
    constexpr int side = 72;
    const QPointF centre(side / 2.0, side / 2.0);
    Shapes spokes;
    addCrosshair(spokes,
                 {{centre, centre, 3}, {mix(chalk, alarm, closeness(snake))}, Part::Crosshair},
                 side / 2.0 - 4, snake.age);
    PixelBuffer image(QSize(side, side));
    for (const Shape& spoke : spokes) {
        drawSmooth(image, spoke.capsule, spoke.brush);
    }
    return image.image();
}

} // namespace pixelaula::snake
