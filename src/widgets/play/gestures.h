// Which edits belong together: those from one press of a button or a key to the next.
#pragma once

namespace pixelaula {

/// It grows with each press anywhere in the program, from the first call on.
int currentGesture();

} // namespace pixelaula
