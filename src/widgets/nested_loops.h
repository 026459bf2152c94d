// Some of Qt's own widgets wait in a nested event loop, which would stop a browser's page for good.
#pragma once

namespace pixelaula {

/// From now on, for every widget of the program.
void avoidNestedLoops();

} // namespace pixelaula
