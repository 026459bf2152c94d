#pragma once

#include "lesson/lesson.h"

namespace pixelaula {

/// The article in the interface's language, with today's numbers and figures, as a PDF.
QByteArray handoutPdf(const Lesson& lesson, const World& world);

} // namespace pixelaula
