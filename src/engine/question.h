// One exercise for one student. Its answer is read from the simulation, never stored.
#pragma once

#include "engine/setup.h"
#include "engine/world.h"

namespace pixelaula {

enum class AnswerKind {
    Numbers, ///< Typed, one for each label.
    Choice,  ///< The index of one of the labels.
    Cells,   ///< Unit cells of the figure, painted: x, y, x, y, ... in any order.
    Points,  ///< Points placed on the figure: x, y, x, y, ... in any order.
    Goal,    ///< Reached on the live canvas with the sliders.
    Words,   ///< Written freely, and not judged by these fields.
};

using Answer = std::vector<double>;

/// What a student gets by a common slip, and the hint that names the slip.
struct Mistake {
    Answer answer;
    QString hint;
};

/// Every text is plain, and already in the user's language.
struct Question {
    QString prompt; ///< Has all that is needed to answer on paper, with no computer.
    Figure figure;  ///< Needed for Cells and Points; otherwise it may be empty.
    AnswerKind kind = AnswerKind::Numbers;
    QStringList labels;
    QRect cells;     ///< Cells: those that can be painted. The figure draws their grid.
    double snap = 0; ///< Points: they land on multiples of this; 0 for anywhere.
    /// Points: what a placed point looks like (a rectangle, an arrow). A dot if there is none.
    std::function<Marks(QPointF)> pointMarks;

    Answer answer;
    double tolerance = 0; ///< For each number, or each point's distance.
    std::vector<Mistake> mistakes;
    QString hint;        ///< For a wrong answer that is none of the known mistakes.
    QString solution;    ///< The working, in one line, for the answer key.
    QString answerWords; ///< For the key, where the numbers of `answer` would say nothing.

    /// Goal: where the student starts, and the hint for what is still wrong (empty once reached).
    Setup start;
    OfWorld<QString> unmet;

    Setup showMe; ///< This very case, at the step that works it out.
};

struct Exercise {
    QString id;
    Text title;
    std::function<Question(Random)> ask;
};

} // namespace pixelaula
