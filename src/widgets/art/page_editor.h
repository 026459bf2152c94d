// The dialog in which a student makes a page out of a picture and some rectangles.
#pragma once

#include "lesson/lesson.h"

class QWidget;

namespace pixelaula {

/// For a lesson of ArtKind::Page. A null picture edits the page now in use.
/// Returns nothing if the student cancels.
std::optional<Art> editPage(QWidget* parent, const Lesson& lesson, const Scene& scene,
                            const QImage& picture);

} // namespace pixelaula
