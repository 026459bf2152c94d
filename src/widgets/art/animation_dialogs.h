// A student's own animation: bringing it in, checking it, and taking it away as files.
// Each function shows its own errors, and gives nothing if the student cancels.
#pragma once

#include "core/scene.h"

#include <QStringList>

#include <optional>

class QWidget;

namespace pixelaula {

/// An atlas's JSON or a picture. On success, `inputFiles` becomes the files that were read.
std::optional<Art> importAnimation(QWidget* parent, const QString& path, QStringList& inputFiles);
/// A pasted or dropped picture.
std::optional<Art> importAnimation(QWidget* parent, const QImage& image);

/// The check-up. Gives the art only if it was changed.
std::optional<Art> checkAnimation(QWidget* parent, const Art& art);

/// Asks before it replaces any file, and says so if that file is one of `inputFiles`.
void exportAnimation(QWidget* parent, const Art& art, const QStringList& inputFiles);

} // namespace pixelaula
