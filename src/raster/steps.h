// How the discs and blends explain themselves.
#pragma once

#include "core/formula/equation.h"
#include "core/step.h"

namespace pixelaula::raster {

// For the cards `disc`, `dither`, `over` and `additive`, which the steps name.
const Equation& discEquation();
const Equation& ditherEquation();
const Equation& overEquation();
const Equation& additiveEquation();

namespace steps {

extern const Step disc, inside, outside;
extern const Step ditherDisc, kept, dropped;
/// Where their operation reports a `centre`, `r` and a full alpha `a_0`, they say what share of it
/// the pixel got.
extern const Step stored, mixed, added;

} // namespace steps
} // namespace pixelaula::raster
