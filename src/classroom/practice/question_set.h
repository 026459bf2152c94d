// A set is an endless row of questions that is the same on every computer and in every language.
#pragma once

#include "lesson/lesson.h"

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

/// The key must name one of the lesson's exercises.
Question askQuestion(const Lesson& lesson, const QuestionKey& key);

/// A set's questions are numbered from 1, and take the kinds in turn.
QuestionKey keyOfQuestion(const Lesson& lesson, int set, int number);
qint64 numberOfQuestion(const Lesson& lesson, const QuestionKey& key);

} // namespace pixelaula
