// How a tick of the walk explains itself.
#pragma once

#include "core/step.h"

namespace pixelaula::sheet::steps {

extern const Step choose, byRate, byDuration, held;
extern const Step pivot, copied, mixed, skipped;

inline const Step& forAlpha(int alpha)
{
    return alpha == 0 ? skipped : (alpha == 255 ? copied : mixed);
}

} // namespace pixelaula::sheet::steps
