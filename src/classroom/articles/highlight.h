// Colours for C++, and for the JavaScript and CSS that look like it.
#pragma once

#include "core/mark_painter.h"

class QTextBlock;

namespace pixelaula {

/// Sets one line of code in a fixed-width font, with its colours.
void highlightCode(const QTextBlock& line, Ground ground, int fontPixels);

} // namespace pixelaula
