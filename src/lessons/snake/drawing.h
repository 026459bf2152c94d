// The board as pixels.
#pragma once

#include "lessons/snake/world.h"

namespace pixelaula::snake {

void drawBoard(PixelBuffer& canvas, const Snake& snake);
/// Names the topmost thing that `drawBoard` draws on that pixel.
QString shapeAt(const Snake& snake, QPoint pixel);

/// In the half of the board that the head is not in, so that the collision stays in view.
QRect endCard(const Snake& snake);
/// The crosshair that follows the mouse, enlarged so that it stays smooth on a large board.
QImage cursorImage(const Snake& snake);

} // namespace pixelaula::snake
