// Whether a scene asks only for what its lesson has. Each failure is an Error that names it.
#pragma once

#include "engine/lesson.h"

namespace pixelaula {

void checkScene(const Lesson& lesson, const Scene& scene);
void checkSetup(const Lesson& lesson, const Setup& setup);

} // namespace pixelaula
