// Asking which file. The dialogs start in the folder last used, and list the USB sticks.
#pragma once

#include "core/worker.h"
#include "widgets/dialogs.h"

namespace pixelaula {

using TakePath = std::function<void(const QString&)>;
/// It runs on a Worker.
using MakeBytes = std::function<QByteArray(const Progress&)>;

void askOpenPath(QWidget* parent, const Text& title, const QString& filter, const TakePath& then);
/// `suggestion` is a file name. The path always ends in its suffix, whatever was typed.
/// `options`, if any, stand under the name, and are still there while `then` runs.
void askSavePath(QWidget* parent, const Text& title, const QString& suggestion,
                 const TakePath& then, QWidget* options = nullptr);

/// As a task: see runTask.
void saveBytes(QWidget* parent, const QString& path, const MakeBytes& make, const Then& done = {},
               const Worker::Failed& failed = {});

/// Those of a computer's mounted volumes that a person would save to.
QStringList drivesAmong(const QStringList& mountPoints);

} // namespace pixelaula
