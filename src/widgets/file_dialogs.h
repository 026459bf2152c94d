// Asking which file, and saving one. In a browser, whatever is saved becomes a download.
#pragma once

#include "core/worker.h"
#include "widgets/dialogs.h"

namespace pixelaula {

using TakePath = std::function<void(const QString&)>;
using TakePaths = std::function<void(const QStringList&)>;
/// It runs on a Worker.
using MakeBytes = std::function<QByteArray(const Progress&)>;

/// Several can be chosen, because a browser shows no file that was not.
void askOpenPaths(QWidget* parent, const Text& title, const QString& filter, const TakePaths& then);
void askFolder(QWidget* parent, const Text& title, const TakePath& then);
/// `suggestion` is a file name. The path always ends in its suffix, whatever was typed.
/// `options`, if any, stand under the name, and are still there while `then` runs.
void askSavePath(QWidget* parent, const Text& title, const QString& suggestion,
                 const TakePath& then, QWidget* options = nullptr);

/// For a few seconds, over the foot of the window.
void showNote(QWidget* window, const QString& words);

/// Those words, without what some system forbids in a name.
QString fileNameFrom(const QString& words, const QString& suffix);

/// As a task (see runTask). A note then says where it was saved.
void saveBytes(QWidget* parent, const QString& path, const MakeBytes& make, const Then& done = {},
               const Worker::Failed& failed = {});

/// Those of a computer's mounted volumes that a person would save to.
QStringList drivesAmong(const QStringList& mountPoints);

} // namespace pixelaula
