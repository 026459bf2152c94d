// What lies round the body, as lists of round-ended lines, each from back to front.
#pragma once

#include "lessons/snake/world.h"
#include "raster/smooth.h"

namespace pixelaula::snake {

struct Shape {
    Capsule capsule;
    Brush brush;
    Text name;
};

using Shapes = std::vector<Shape>;

constexpr Rgba chalk{255, 255, 255};
constexpr Rgba lime{150, 255, 130};
constexpr Rgba alarm{255, 64, 64};
constexpr Rgba beadColour{255, 240, 130};
constexpr int ticksBetweenDots = 10;

/// The dots that show the speed and a student's reach, and the target.
Shapes guideShapes(const Snake& snake);
Shapes headShapes(const Snake& snake);
Shapes appleShapes(const Snake& snake);
Shapes collisionShapes(const Snake& snake);
/// Four spokes that turn a little with every tick of `age`.
void addCrosshair(Shapes& shapes, const Shape& hub, double radius, int age);

/// Stripes tell one segment from the next, and the colour cools towards the tail.
Rgba stripeOf(const Chain& chain, int i);
bool hasRoomForBeads(const Chain& chain);

/// From 0 when the target is set, to 1 as the head reaches it.
double closeness(const Snake& snake);
/// A collision's mark fades from 1 to 0.
double freshness(const Snake& snake, const Contact& contact);

} // namespace pixelaula::snake
