// Who is working. Each name has a folder of its own; with no name, the user's folder itself.
#pragma once

#include <QJsonObject>

#include <vector>

namespace pixelaula {

struct Student {
    static constexpr int longestField = 80;

    bool operator==(const Student&) const = default;

    [[nodiscard]] bool isNamed() const { return !name.isEmpty(); }
    /// The same however the name was spaced or capitalized.
    [[nodiscard]] QString key() const;
    /// "Name · group · number"
    [[nodiscard]] QString toString() const;
    /// By group, then by number, then by name.
    [[nodiscard]] bool comesBefore(const Student& other) const;

    QString name;
    QString group;
    QString number; ///< In the class's list.
};

/// Throws Error.
Student studentFromJson(const QJsonObject& object);
QJsonObject studentToJson(const Student& student);
/// The number in their `number`, or 0.
int rollNumberOf(const Student& student);

/// Those who have worked on this computer.
std::vector<Student> knownStudents();
Student currentStudent();
/// A new one may take a copy of the work and progress that have no name. Throws Error.
void setCurrentStudent(const Student& student, bool takesUnnamedWork = false);
/// A path inside the current student's folder.
QString studentPath(const QString& relative);

} // namespace pixelaula
