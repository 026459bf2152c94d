// The ship, a shot and an asteroid are all the same thing to the game: a circle that moves.
#pragma once

#include <QPointF>
#include <QSize>
#include <limits>

namespace pixelaula::asteroids {

constexpr QSize field(300, 200);

enum class Kind { Asteroid, Shot, Ship };

struct Circle {
    void setCourse(double newRotation, double newSpeed)
    {
        rotation = newRotation;
        speed = newSpeed;
    }

    /// Notes a move that leads there, before any wrapping.
    void rememberMove(QPointF next)
    {
        lastMove = next - position;
        moves += 1;
    }

    Kind kind;
    QPointF position;
    double radius;
    double rotation = 0; ///< In degrees, clockwise from straight up. It may pass a whole turn.
    double speed = 0;
    int timer = 0; ///< A shot's ticks left.
    int moves = 0;
    QPointF lastMove;

    // Only for quick_move.cpp: the heading that it last worked out, and for which rotation.
    QPointF knownHeading;
    double knownRotation = std::numeric_limits<double>::quiet_NaN();
};

} // namespace pixelaula::asteroids
