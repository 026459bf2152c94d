// A lesson as a row of stops, for a teacher to lead or a student to follow.
#pragma once

#include "engine/lesson.h"

#include <QMap>

namespace pixelaula {

/// A user's own words, in one or more languages. Always plain text.
struct Wording {
    bool operator==(const Wording&) const = default;

    /// In the interface's language if it has that, or else in one that it has.
    [[nodiscard]] QString toString() const;
    /// In the interface's language. The other languages keep their words.
    void rewrite(const QString& words);

    QMap<QString, QString> byLanguage;
};

struct Stop {
    bool operator==(const Stop&) const = default;

    Setup setup;
    Wording caption;
    bool predict = false; ///< The class says what will happen before the next stop shows it.
    // The teacher's notes.
    Wording goal;
    Wording mistake;
    int minutes = 2;
};

struct Walkthrough {
    bool operator==(const Walkthrough&) const = default;

    Wording title;
    std::vector<Stop> stops;
};

bool isWalkthrough(const QJsonObject& document);
/// Throws Error, naming the stop, unless every stop suits its lesson.
Walkthrough walkthroughFromJson(const QJsonObject& document, const Catalog& catalog,
                                const Progress& progress = {});
QByteArray serializeWalkthrough(const Walkthrough& walkthrough, const Progress& progress = {});

/// The one that comes with the lesson.
Walkthrough readyWalkthrough(const Lesson& lesson);

} // namespace pixelaula
