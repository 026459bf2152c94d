// The page round the program: `host` in resources/browser/host.js.
#pragma once

#include <emscripten/val.h>

namespace pixelaula::platform {

inline emscripten::val page()
{
    return emscripten::val::global("host");
}

} // namespace pixelaula::platform
