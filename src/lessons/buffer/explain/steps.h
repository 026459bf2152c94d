// How the lesson's own operations explain themselves. The discs and blends are in raster/steps.h.
#pragma once

#include "core/step.h"

namespace pixelaula::buffer::steps {

extern const Step clear, erase, stroke, smooth, flame;
extern const Step picture, coloured;

} // namespace pixelaula::buffer::steps
