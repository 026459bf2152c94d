// A student's own animation: bringing it in, checking it, and taking it away as files.
// Each function shows its own errors, and does not call `then` if the student cancels.
#pragma once

#include "atlas/animation.h"

#include <QStringList>

class QWidget;

namespace pixelaula {

using TakeArt = std::function<void(const Art&)>;
/// It runs on a Worker.
using MakeAnimation = std::function<atlas::Animation(const Progress&)>;

/// An atlas's JSON or a picture. `then` also gets the files that were read.
void importAnimation(QWidget* parent, const QString& path,
                     const std::function<void(const Art&, const QStringList&)>& then);
/// A pasted or dropped picture.
void importAnimation(QWidget* parent, const QImage& image, const TakeArt& then);

/// The check-up. `then` gets the art only if it was changed.
void checkAnimation(QWidget* parent, const MakeAnimation& make, const TakeArt& then);

/// Asks before it replaces any file, and says so if that file is one of `inputFiles`.
void exportAnimation(QWidget* parent, const MakeAnimation& make, const QStringList& inputFiles);

} // namespace pixelaula
