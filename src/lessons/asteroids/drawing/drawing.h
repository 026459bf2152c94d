// What is drawn over the nebula.
#pragma once

#include "lessons/asteroids/drawing/artwork.h"
#include "lessons/asteroids/world.h"
#include "raster/sprite.h"

namespace pixelaula::asteroids {

/// A circle, and the frame of the sheet that it shows.
struct Actor {
    Circle circle;
    QRect frame;
    size_t number = 0; ///< Its place in its own list.
    double opacity = 1;
};

/// From the back to the front, without the asteroids that others hide.
std::vector<Actor> actorsOf(const Space& world);
/// How many asteroids are not among `actors`.
qsizetype hiddenAsteroids(const Space& world, const std::vector<Actor>& actors);
Sprite spriteOf(const Actor& actor);
/// With `{number}` for its place in its list.
Text nameOf(Kind kind);

/// A glow, sparks, and a trail for each fragment.
void drawBlast(PixelBuffer& canvas, const Space& world, const Blast& blast);
double glowRadius(const Space& world, const Blast& blast);

void drawScore(PixelBuffer& canvas, int score);
void drawLives(PixelBuffer& canvas, const Space& world);

} // namespace pixelaula::asteroids
