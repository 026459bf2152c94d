// The parts of the board that are not round-ended lines.
#pragma once

#include "lessons/snake/world.h"

namespace pixelaula::snake {

/// A whole number on the board.
struct Readout {
    [[nodiscard]] QRect rect() const;
    void draw(PixelBuffer& canvas) const;

    QPoint topLeft;
    qint64 number;
    int scale;
    Rgba colour;
    Text name;
};

void drawGround(PixelBuffer& canvas);
void drawWall(PixelBuffer& canvas, int thickness);
/// In the half of the board that the head is not in, so that the collision stays in view.
QRect endCard(const Snake& snake);
void drawEndCard(PixelBuffer& canvas, const QRect& card);
/// Each apple's life while the game lasts, and the score.
std::vector<Readout> readoutsOf(const Snake& snake);

/// The crosshair that follows the mouse, enlarged so that it stays smooth on a large board.
QImage cursorImage(const Snake& snake);

} // namespace pixelaula::snake
