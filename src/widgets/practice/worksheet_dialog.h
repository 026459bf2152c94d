// Saving a class's worksheets, and their key, from the window.
#pragma once

#include "classroom/walkthrough.h"
#include "engine/lesson.h"

class QWidget;

namespace pixelaula {

/// Asks how many variants and where. The key goes beside them, in a file of its own.
void saveWorksheets(QWidget* parent, const Lesson& lesson);

void saveWorksheets(QWidget* parent, const Walkthrough& assignment, const Catalog& catalog);

} // namespace pixelaula
