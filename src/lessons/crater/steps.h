// How the lesson's algorithms explain themselves. Each line starts with an operation.
#pragma once

#include "core/step.h"

namespace pixelaula::crater::steps {

// In carving_steps.cpp.
extern const Step fire;
extern const Step carve, taken, spared, alreadyEmpty;
extern const Step tunnel, boresOn, meetsNothing;

// In look_steps.cpp.
extern const Step scorch, beyond, charred, sooty, clean;
extern const Step shadow, shaded, halfLit, lit;
extern const Step show, fall, underHeat, underPiece, underSpeck, underBar;
extern const Step newPage;

// In damage_steps.cpp.
extern const Step splash, splashed, outOfReach;
extern const Step damage;
extern const Step crack, cracked, notItsOwn;
extern const Step tooLarge;
extern const Step check, holds, broken, riddled;
extern const Step detach, lifted, launched;

/// The reported colour `before` as words, and `after` and `c` (its red) for that factor.
Variables darkening(const Variables& v, double factor);
/// The rectangle reported as x, y, W and H.
QRect rectOf(const Variables& v);
Marks cellMarks(const Variables& v);

} // namespace pixelaula::crater::steps
