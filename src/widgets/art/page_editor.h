// The dialog in which a student makes a page out of a picture and some rectangles.
#pragma once

#include "engine/lesson.h"

class QWidget;

namespace pixelaula {

/// For a lesson of ArtKind::Page. A null picture edits the page now in use.
/// `then` is not called if the student cancels.
void editPage(QWidget* parent, const Lesson& lesson, const Scene& scene, const QImage& picture,
              const std::function<void(const Art&)>& then);

} // namespace pixelaula
