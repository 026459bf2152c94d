// Playing a sheet with no canvas: CSS slides it behind a window the size of one frame.
#pragma once

#include "lessons/sheet/world.h"

#include <QStringList>

namespace pixelaula::sheet {

/// The `background-position-x` at which a cycle of one row ends.
int cssEndOf(const atlas::Layout& layout, Css rule);
/// How far the chosen rule leaves the window from the frame that it should show.
double cssDrift(const Sheet& world);
/// The parts of the chosen rule that depend on the atlas, each as a name and a value.
std::vector<QStringList> cssRule(const Sheet& world);

} // namespace pixelaula::sheet
