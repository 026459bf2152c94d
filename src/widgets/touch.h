// Makes the window fit for fingers, from the first time that its screen is touched.
#pragma once

namespace pixelaula {

/// Targets grow, and whatever scrolls can be dragged. Call it once, or more often.
void watchForTouch();

} // namespace pixelaula
