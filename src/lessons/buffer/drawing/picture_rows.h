// The fast path of the demo `formula`, and what it costs.
#pragma once

#include "lessons/buffer/world.h"

namespace pixelaula::buffer {

/// How many rows, from the top, the RuleMeter's budget covers.
int payForRows(const Buffer& world);
/// Paints what `fillPicture` does, and leaves to that loop the rows that someone is watching.
/// `area` is whole rows, from the top.
void stampPicture(PixelBuffer& canvas, const QRect& area, const Buffer& world, Trace& trace);

} // namespace pixelaula::buffer
