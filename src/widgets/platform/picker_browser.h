// Files that the page brings in. It puts them in a new folder, and calls back with their paths.
#pragma once

#include <QStringList>

#include <emscripten/val.h>
#include <functional>

namespace pixelaula::platform {

QStringList pathsFrom(const emscripten::val& array);
/// Calls that function of the page. A later request takes this one's place.
void requestFiles(const char* function, std::function<void(const QStringList&)> then);

} // namespace pixelaula::platform
