// A lesson as a row of stops, for a teacher to lead or a student to follow.
#pragma once

#include "classroom/task.h"

namespace pixelaula {

struct Stop {
    bool operator==(const Stop&) const = default;

    Setup setup;
    Wording caption;
    bool predict = false; ///< The class says what will happen before the next stop shows it.
    std::optional<Task> task;
    // The teacher's notes.
    Wording goal;
    Wording mistake;
    int minutes = 2;
};

struct Walkthrough {
    bool operator==(const Walkthrough&) const = default;

    /// Those that have a task. With any, it is an assignment.
    [[nodiscard]] std::vector<const Stop*> askingStops() const;

    Wording title;
    std::vector<Stop> stops;
    QString id;                 ///< Of an assignment: its hand-ins name it by this.
    bool isForStudents = false; ///< The copy with no answers or notes.
};

/// On one line, and never empty.
QString titleOf(const Walkthrough& walkthrough);

bool isWalkthrough(const QJsonObject& document);
/// Throws Error, naming the stop, unless every stop suits its lesson.
Walkthrough walkthroughFromJson(const QJsonObject& document, const Catalog& catalog,
                                const Progress& progress = {});
QByteArray serializeWalkthrough(const Walkthrough& walkthrough, const Progress& progress = {});

/// These two come with the lesson.
Walkthrough readyWalkthrough(const Lesson& lesson);
Walkthrough readyAssignment(const Lesson& lesson);
bool isReadyId(const QString& id);

} // namespace pixelaula
