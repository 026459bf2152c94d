// Waiting for the window's workers.
#pragma once

namespace pixelaula::testing {

/// Handles events until all that has been asked for is done, and shown.
void settle();

} // namespace pixelaula::testing
