// What a stop asks. The teacher's own questions have the stop's caption as their words.
#pragma once

#include "classroom/wording.h"
#include "engine/lesson.h"

namespace pixelaula {

enum class TaskKind { Exercise, Challenge, Choice, Number, Words, Project };

struct Task {
    static constexpr int mostPoints = 100;
    static constexpr int mostChoices = 12;

    bool operator==(const Task&) const = default;

    /// Whether only the teacher can mark it.
    [[nodiscard]] bool isOpen() const
    {
        return kind == TaskKind::Words || kind == TaskKind::Project;
    }

    TaskKind kind = TaskKind::Exercise;
    QString key; ///< A hand-in names it by this, so stops can be moved after it is given.
    QString id;  ///< Of the exercise or the challenge, in the lesson of the stop's scene.
    int points = 1;
    std::vector<Wording> choices;
    // These three are never in the students' copy.
    std::optional<double> answer; ///< A number, or a choice counted from 0.
    double tolerance = 0;
    Wording model; ///< A good answer in words.
};

/// Unlike any other, and fit for the name of a file.
QString newKey();
/// Throws Error unless it is fit for the name of a file.
QString keyFromJson(const QJsonValue& value, const QString& name);

Task taskFromJson(const QJsonObject& object, const Lesson& lesson);
QJsonObject taskToJson(const Task& task);

} // namespace pixelaula
