// Saving a class's worksheets, and their key, from the window.
#pragma once

#include "engine/lesson.h"

class QWidget;

namespace pixelaula {

/// Asks how many variants and where. The key goes beside them, in a file of its own.
void saveWorksheets(QWidget* parent, const Lesson& lesson);

} // namespace pixelaula
