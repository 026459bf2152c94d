// What comes before the window, wherever it opens.
#pragma once

#include "widgets/theme.h"

namespace pixelaula {

/// The language must have been set.
void prepareForWindow(const Theme& theme);

} // namespace pixelaula
