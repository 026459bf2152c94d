// Which edits belong together: those from one press of a button or a key to the next.
#pragma once

#include "core/undo_history.h"

#include <QKeyEvent>

#include <optional>

namespace pixelaula {

/// It grows with each press anywhere in the program, from the first call on.
int currentGesture();

QList<QKeySequence> keysFor(Travel way);
/// For a widget that has a history of its own, and so takes these keys from the window.
std::optional<Travel> travelOf(const QKeyEvent& event);

} // namespace pixelaula
