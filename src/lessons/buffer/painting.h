#pragma once

#include "core/scene.h"
#include "raster/disc.h"

namespace pixelaula::buffer {

/// The event that paints a `pixel`, a `disc` or a `ditherDisc`.
Event strokeEvent(const QString& action, const Disc& disc, const Brush& brush);
/// Carries out one of those, or a `clear`.
void paintEvent(PixelBuffer& buffer, const Event& event, Trace& trace);

} // namespace pixelaula::buffer
