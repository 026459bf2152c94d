#pragma once

namespace pixelaula::platform {

/// Before anything else: chooses where the user's folder is, and how Qt draws letters.
void prepareSurroundings();

} // namespace pixelaula::platform
