// The dialog that shows all that has been made in a lesson, so that nothing is out of reach.
#pragma once

#include "widgets/file_dialogs.h"

namespace pixelaula {

/// `then` gets the scene file that was chosen.
void askEarlierWork(QWidget* parent, const QString& lesson, const TakePath& then);

} // namespace pixelaula
