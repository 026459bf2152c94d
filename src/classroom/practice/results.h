// How a student has fared with each question, and the file that holds it.
#pragma once

#include "classroom/practice/question_set.h"

#include <QMap>

namespace pixelaula {

struct Result {
    bool operator==(const Result&) const = default;

    /// Every wrong answer gets a hint, so only a first try is unaided.
    [[nodiscard]] bool hadHelp() const { return shown || tries > 1; }

    QuestionKey question;
    int tries = 0;
    bool solved = false;
    bool shown = false; ///< "Show me" came before the right answer.
};

struct Tally {
    bool operator==(const Tally&) const = default;

    int tried = 0;
    int unaided = 0;
    int aided = 0;
};

struct ChallengeResult {
    bool operator==(const ChallengeResult&) const = default;

    int hints = 0; ///< How many have been shown.
    bool solved = false;
    std::optional<QString> rule; ///< As the student left it.
};

struct Results {
    bool operator==(const Results&) const = default;

    /// A blank one for a question that has not been touched.
    [[nodiscard]] Result of(const QuestionKey& question) const;
    [[nodiscard]] std::vector<Result> inLesson(const QString& lesson) const;

    // Once a question is solved, its result stands.
    void noteTry(const QuestionKey& question, bool right);
    void noteShown(const QuestionKey& question);

    QMap<QString, int> sets;                   ///< The set in use, by lesson.
    std::vector<Result> list;                  ///< In the order in which they were begun.
    QMap<QString, ChallengeResult> challenges; ///< By "lesson/challenge".
};

Tally tallyOf(const std::vector<Result>& results);

/// Throws Error for a damaged file. Returns nothing for one from a newer release.
std::optional<Results> parseResults(const QByteArray& bytes);
QByteArray serializeResults(const Results& results);

} // namespace pixelaula
