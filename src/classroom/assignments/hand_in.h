// A student's answers. It holds no marks: the teacher's copy works them out.
#pragma once

#include "classroom/student.h"
#include "classroom/walkthrough.h"

#include <QDateTime>

namespace pixelaula {

/// The answer to one task, in whichever member suits it.
struct Given {
    bool operator==(const Given&) const = default;

    [[nodiscard]] bool isBlank() const { return *this == Given(); }

    QStringList typed; ///< In each box for a number.
    Answer placed;     ///< The choice, or the cells or points on the figure.
    QString words;
    std::optional<QString> rule; ///< Empty for the built-in one.
    QJsonObject params;          ///< The sliders of a goal.
    QJsonObject scene;           ///< A project, as a whole scene file.
};

struct HandIn {
    static constexpr int longestWords = 4000;

    bool operator==(const HandIn&) const = default;

    QString assignment; ///< Its id.
    QString title;
    Student student;
    QDateTime time;
    QMap<QString, Given> answers; ///< By each task's key.
};

bool isHandIn(const QJsonObject& document);
/// Throws Error.
HandIn handInFromJson(const QJsonObject& document);
QJsonObject givenToJson(const Given& given);
QByteArray serializeHandIn(const HandIn& handIn);

} // namespace pixelaula
