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

inline const Step& forMove(QPointF ledTo, QPointF endedAt)
{
    return ledTo == endedAt ? moved : wrappedRound;
}

/// Of what an asteroid is tested against.
constexpr const char* radiusSymbol(Kind kind)
{
    return kind == Kind::Ship ? "r_0" : "r_s";
}

/// `{rotation}`: θ as a sentence gives it.
Variables rotationInWords(const Variables& v);

} // namespace pixelaula::asteroids::steps
