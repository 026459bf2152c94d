#pragma once

#include "core/scene.h"
#include "raster/blend.h"

namespace pixelaula::buffer {

/// Carries out a `clear`, `pixel`, `disc` or `ditherDisc` event.
void paintEvent(PixelBuffer& buffer, const Event& event, Trace& trace);

} // namespace pixelaula::buffer
