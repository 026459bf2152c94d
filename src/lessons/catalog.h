#pragma once

#include "engine/lesson.h"

namespace pixelaula {

/// Every lesson of PIXELAULA_LESSONS, in the top CMakeLists.txt.
const Catalog& allLessons();

} // namespace pixelaula
