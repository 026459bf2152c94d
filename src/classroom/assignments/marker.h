// Marks answers afresh, by asking each student's questions again.
#pragma once

#include "classroom/assignments/assignment.h"
#include "classroom/assignments/hand_in.h"

#include <QHash>

namespace pixelaula {

struct Score {
    enum class Outcome { Blank, Right, Wrong, Waiting, Marked };

    Outcome outcome = Outcome::Blank;
    double points = 0;
    QString slipKey; ///< The same for all who made the same mistake. Empty if it is not known.
    QString slip;    ///< That mistake, in words.
};

/// It remembers what it has worked out, because a class has many answers that are the same.
class Marker {
public:
    Marker(const Walkthrough& assignment, Catalog catalog)
        : m_id(assignment.id), m_catalog(std::move(catalog))
    {
    }

    const Question& questionFor(const Stop& stop, const Student& student);
    /// An open question is left Waiting.
    Score score(const Stop& stop, const Student& student, const Given& given);

private:
    Score judgeAnew(const Stop& stop, const Question& question, const Given& given) const;

    QString m_id;
    Catalog m_catalog;
    std::map<std::pair<QString, int>, Question> m_questions;
    QHash<QByteArray, Score> m_scores;
};

/// The goal's scene, with the student's sliders if the lesson has such.
Scene goalScene(const Lesson& lesson, const Question& question, const Given& given);

} // namespace pixelaula
