// An apple's look: three shapes, or a student's own picture.
#pragma once

#include "engine/lesson.h"
#include "lessons/snake/drawing/shapes.h"
#include "raster/sprite.h"

namespace pixelaula::snake {

/// In radii: as much as the built-in apple needs, with its leaf.
constexpr double applePictureWidth = 3;
constexpr double appleFrameRate = 10;

void addFruit(Shapes& shapes, QPointF centre, double radius);
/// None unless a student has given the apples a picture.
std::vector<Sprite> appleSprites(const Snake& snake);
Costume appleCostume();

} // namespace pixelaula::snake
