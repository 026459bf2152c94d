// Questions and PDFs for tests.
#pragma once

#include "engine/lesson.h"

#include <QSize>

namespace pixelaula::testing {

/// The buffer lesson with a simple exercise of each kind: `half` (Numbers), `larger` (Choice),
/// `row` (Cells), `ends` (Points) and `grow` (Goal).
const Lesson& quizLesson();

/// Adds the columns `id` and `exerciseId` to a QTest table, and a row for each exercise there is.
void addExerciseRows();
/// One of the program's lessons, or the quiz.
const Lesson& lessonOrQuiz(const QString& id);

/// The size of each page, in points.
QList<QSize> pdfPages(const QByteArray& pdf);

} // namespace pixelaula::testing
