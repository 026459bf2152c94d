// A walkthrough whose stops ask: its questions, and the copy that students get.
#pragma once

#include "classroom/student.h"
#include "classroom/walkthrough.h"

namespace pixelaula {

/// So many students of one group get numbers of their own, by their place in its list.
constexpr int homeworkVariants = 60;

int variantFor(const Student& student);

/// A name for the task, from its exercise or its caption.
QString titleOf(const Stop& stop, const Lesson& lesson);
/// Its caption or, if it asks and has none, its title.
QString wordsOf(const Stop& stop, const Lesson& lesson);
/// A challenge or a project has only words. With no `variant`, it is one that no student gets.
Question questionAt(const Stop& stop, const Lesson& lesson, const QString& assignment,
                    std::optional<int> variant);

/// Throws Error, naming the stop, if a question could not be answered or marked.
void checkCanBeMarked(const Walkthrough& assignment);
/// The teacher's file, or the ready one of the lesson with that id. Throws Error.
Walkthrough readAssignment(const QString& pathOrLesson, const Catalog& catalog);
Walkthrough studentsCopy(Walkthrough assignment);

/// The teacher's own copy of what is given stays in the user's folder, to mark by.
void keepGiven(const Walkthrough& assignment);
/// One that was given from this computer, or a ready one.
std::optional<Walkthrough> findGiven(const QString& id, const Catalog& catalog);

} // namespace pixelaula
