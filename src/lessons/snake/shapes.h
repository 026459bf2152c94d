// Everything on the board as a list of round-ended lines: one list to draw, and to name a pixel.
#pragma once

#include "lessons/snake/world.h"
#include "raster/smooth.h"

namespace pixelaula::snake {

enum class Part { Target, Pace, Segment, Head, Apple, Crosshair, Collision };

struct Shape {
    Capsule capsule;
    Brush brush;
    Part part;
    int index = 0; ///< Which segment.
};

using Shapes = std::vector<Shape>;

constexpr Rgba chalk{255, 255, 255};
constexpr Rgba alarm{255, 64, 64};

/// From back to front.
Shapes shapesOf(const Snake& snake);
/// Four spokes that turn a little with every tick of `age`.
void addCrosshair(Shapes& shapes, const Shape& hub, double radius, int age);

/// From 0 when the target is set, to 1 as the head reaches it.
double closeness(const Snake& snake);
/// A collision's mark fades from 1 to 0.
double freshness(const Snake& snake, const Contact& contact);

} // namespace pixelaula::snake
