// How the bake explains itself.
#pragma once

#include "core/step.h"

namespace pixelaula::sheet::steps {

extern const Step bake;
extern const Step pose, knee, elbow;
extern const Step smooth, part;
extern const Step coverage, solid, empty;
extern const Step light, highlight, shade, inner;
extern const Step outline, edge, clear;
extern const Step place;
extern const Step finish, reduced, matted, bled, compressed, counted;

} // namespace pixelaula::sheet::steps
