// Judging an answer, and showing one.
#pragma once

#include "core/mark.h"
#include "engine/question.h"

namespace pixelaula {

struct Verdict {
    enum class Kind {
        Unfinished, ///< There is nothing to judge yet, so it does not count as a try.
        Wrong,
        Right,
    };

    Kind kind;
    QString hint;           ///< What to do or to look at next. Empty when the answer is right.
    std::optional<int> box; ///< The one that could not be read.
    std::optional<qsizetype> mistake; ///< Which of the question's own it was.
};

/// For every kind but a Goal.
Verdict grade(const Question& question, const Answer& answer);
/// For Numbers: what stands in each box.
Verdict gradeTyped(const Question& question, const QStringList& boxes);
Verdict gradeGoal(const Question& question, const World& world);

/// Whether the answer is given on the figure, rather than beside it.
bool isDrawn(const Question& question);
bool hasFigure(const Question& question);

QList<QPointF> pointsOf(const Answer& answer);
Answer answerOf(const QList<QPointF>& points);

/// The painted cells or the placed points; nothing for the other kinds.
Marks answerMarks(const Question& question, const Answer& answer);
/// The right answer in words and numbers.
QString answerText(const Question& question);

} // namespace pixelaula
