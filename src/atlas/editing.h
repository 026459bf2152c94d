// What the sprite editor does to a frame, and to the list of them. Tags follow their frames.
#pragma once

#include "atlas/animation.h"

namespace pixelaula::atlas {

void drawLine(PixelBuffer& frame, QPoint from, QPoint to, Rgba colour);
/// Spreads from `start` to the pixels of the same colour that touch by a side.
void floodFill(PixelBuffer& frame, QPoint start, Rgba colour);

Animation blankAnimation(int side);
/// The new frame follows `index`, in every tag too. Throws Error past the limits.
void insertFrame(Animation& animation, int index, Frame frame);
/// The last one stays.
void removeFrame(Animation& animation, int index);

} // namespace pixelaula::atlas
