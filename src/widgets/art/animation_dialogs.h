// A student's own animation: bringing it in, checking it, and taking it away as files.
// Each function shows its own errors, and does not call `then` if the student cancels.
#pragma once

#include "atlas/import/import.h"

#include <QStringList>

class QWidget;

namespace pixelaula {

using TakeArt = std::function<void(const Art&)>;
/// It runs on a Worker.
using MakeAnimation = std::function<atlas::Animation(const Progress&)>;

/// Tells its notices, asks how a still picture is cut, and opens the check-up if that finds
/// anything.
void admitAnimation(QWidget* parent, const atlas::Import& read, const TakeArt& then);

/// The check-up. `then` gets the art only if it was changed.
void checkAnimation(QWidget* parent, const MakeAnimation& make, const TakeArt& then);

/// Asks before it replaces any file, and says so if that file is one of `inputFiles`.
void exportAnimation(QWidget* parent, const MakeAnimation& make, const QStringList& inputFiles);

} // namespace pixelaula
