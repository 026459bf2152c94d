// How the lesson's algorithms explain themselves. Each line starts with an operation.
#pragma once

#include "core/step.h"

namespace pixelaula::crater::steps {

// In carving_steps.cpp.
extern const Step fire;
extern const Step carve, alreadyEmpty, taken, spared;
extern const Step tunnel, boresOn, meetsNothing;
extern const Step newPage;

// In look_steps.cpp.
extern const Step scorch, beyond, charred, sooty, clean;
extern const Step shadow, lit, shaded, halfLit;
extern const Step show, heat, fall, specks, bar;

// In damage_steps.cpp.
extern const Step splash, splashed, outOfReach;
extern const Step damage;
extern const Step crack, cracked, notItsOwn;
extern const Step tooLarge;
extern const Step check, broken, riddled, holds;
extern const Step detach, lifted, launched;

/// How an `if` about one cell came out.
Step cellVerdict(const char* id, Text outline, Text sentence,
                 const std::function<Marks(const Variables&)>& marks,
                 const QStringList& formulas = {});
Marks cellMarks(const Variables& v);
Marks elementMarks(const Variables& v);
/// A blast, an element that it missed, and the distance between them.
Marks missMarks(const Variables& v);

} // namespace pixelaula::crater::steps
