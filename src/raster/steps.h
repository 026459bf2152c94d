// How the discs and blends explain themselves.
#pragma once

#include "core/step.h"
#include "raster/blend.h"

namespace pixelaula::raster::steps {

extern const Step disc;
extern const Step inside;
extern const Step outside;

extern const Step ditherDisc;
extern const Step kept;
extern const Step dropped;

extern const Step stored;
extern const Step mixed;
extern const Step added;

const Step& forBrush(const Brush& brush);

} // namespace pixelaula::raster::steps

namespace pixelaula {

/// "(255, 138, 42, 255)"
QString formatRgba(Rgba colour);

} // namespace pixelaula
