// A set is an endless row of questions that is the same on every computer and in every language.
#pragma once

#include "engine/lesson.h"

#include <QHash>

#include <limits>

namespace pixelaula {

constexpr int firstSet = 1;
constexpr int largestSet = std::numeric_limits<int>::max();

/// Names a question in a way that survives a release with more kinds of exercise.
struct QuestionKey {
    bool operator==(const QuestionKey&) const = default;

    QString lesson;
    int set = firstSet;
    QString exercise;
    int round = 1; ///< Each round of a set has one question of every kind.
};

/// Each kind's questions are dealt into two heaps, so that "Show me" never shows one that counts.
enum class Heap { Practice, Homework };
Question drawQuestion(const Exercise& exercise, Random random, Heap heap);

/// The key must name one of the lesson's exercises.
Question askQuestion(const Lesson& lesson, const QuestionKey& key);

/// A set's questions of one kind for paper. "Show me" gives away any question on the screen, so
/// these are others.
class PaperQuestions {
public:
    /// How far into a set a student is taken to get, in questions of each kind.
    static constexpr int roundsOnScreen = 12;

    PaperQuestions(const Lesson& lesson, const Exercise& exercise, int set);
    [[nodiscard]] const Exercise& exercise() const { return *m_exercise; }
    /// None comes twice, unless the kind has too few.
    Question next();

private:
    const Exercise* m_exercise;
    Random m_random;
    int m_drawn = 0;
    QHash<QString, int> m_wear; ///< How strongly each question is to be avoided.
};

/// A set's questions are numbered from 1, and take the kinds in turn.
QuestionKey keyOfQuestion(const Lesson& lesson, int set, int number);
qint64 numberOfQuestion(const Lesson& lesson, const QuestionKey& key);

} // namespace pixelaula
