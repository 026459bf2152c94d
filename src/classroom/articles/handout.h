#pragma once

#include "classroom/paper_size.h"
#include "engine/lesson.h"

namespace pixelaula {

/// The article in the interface's language, with that world's numbers and figures, as a PDF.
QByteArray handoutPdf(const Lesson& lesson, const World& world, Paper paper);

} // namespace pixelaula
