// How the lesson's algorithms explain themselves. Each line starts with an operation.
#pragma once

#include "core/step.h"
#include "lessons/asteroids/circle.h"

namespace pixelaula::asteroids::steps {

// In flight_steps.cpp.
extern const Step aim;
extern const Step ship, moved, wrappedRound;
extern const Step fire;
extern const Step noFire;
extern const Step shots, aged, expired;

// In asteroid_steps.cpp.
extern const Step wave, spawned;
extern const Step noWave;
extern const Step asteroid, missed, hit;
extern const Step split, fragment;
extern const Step crumble;
extern const Step crash, safe, crashed;

// In look_steps.cpp.
extern const Step draw, blast, sprite, score, lives;

/// Only wrapping round takes a circle across half the canvas in one tick.
inline const Step& forMove(QPointF from, QPointF to)
{
    const QPointF jump = to - from;
    return 2 * qAbs(jump.x()) > field.width() || 2 * qAbs(jump.y()) > field.height() ? wrappedRound
                                                                                     : moved;
}

/// Of what an asteroid is tested against.
constexpr const char* radiusSymbol(Kind kind)
{
    return kind == Kind::Ship ? "r_0" : "r_s";
}

/// `{rotation}`: θ as a sentence gives it.
Variables rotationInWords(const Variables& v);

} // namespace pixelaula::asteroids::steps
