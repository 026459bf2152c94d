// Rotations in degrees, clockwise, with 0 pointing up.
#pragma once

#include <QPointF>

namespace pixelaula::asteroids {

/// The vector of length 1 that points that way.
QPointF headingOf(double rotation);
/// The whole number of degrees that points most nearly along `vector`.
double rotationOf(QPointF vector);
/// The same direction, from 0 up to 360.
double withinOneTurn(double rotation);

} // namespace pixelaula::asteroids
