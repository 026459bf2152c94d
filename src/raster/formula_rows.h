// The fast way to colour pixels by a typed rule: each operation runs over a row at a time.
#pragma once

#include "core/formula/typed_rule.h"
#include "raster/pixel_buffer.h"

namespace pixelaula {

/// Bits that say which of a pixel's coordinates a value depends on.
enum Need : std::uint8_t { NeedsX = 1, NeedsY = 2, NeedsBoth = NeedsX | NeedsY };

/// For each slot of a program whose first two inputs are x and y.
std::vector<int> needsOfSlots(const Program& program);

/// The rule's first two inputs are x and y, and `others` are the rest. Its outputs are red, green
/// and blue, held to whole numbers from 0 to 255. Returns the first pixel, in reading order, at
/// which one of its lines was no finite number. It does not answer to the RuleMeter.
std::optional<QPoint> paintByProgram(PixelBuffer& canvas, const QRect& area, const Program& program,
                                     std::span<const double> others);

} // namespace pixelaula
