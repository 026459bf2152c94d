// Scenes and commands for tests.
#pragma once

#include "core/error.h"
#include "engine/timeline.h"

namespace pixelaula::testing {

/// Runs a scene that is written as JSON, with ' for " and no need for the version.
Timeline runScene(QByteArray json);
/// A run of the lesson under random clicks and keys, as a learner might play it.
Timeline playAtRandom(const Lesson& lesson, const Scene& start, Random random, int ticks);
/// The opening scene, and the scene of each of the article's "Try it" buttons.
std::vector<Scene> scenesOf(const Lesson& lesson);
/// Adds a column `id` to a QTest table, and a row for each lesson.
void addLessonRows();
const Lesson& lessonOf(const QString& id);

/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

struct Outcome {
    int exitCode;
    QByteArray output;
    QString errors;
};

/// Runs the built program.
Outcome runProgram(const QStringList& arguments);

} // namespace pixelaula::testing
