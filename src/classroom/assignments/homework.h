// One student working through an assignment. Their answers are kept as they change.
#pragma once

#include "classroom/assignments/hand_in.h"
#include "classroom/keeper.h"

namespace pixelaula {

class Homework {
public:
    /// What was kept of it for the current student. A damaged file is set aside, and `problem` says
    /// so.
    static HandIn readKept(const Walkthrough& assignment, QString& problem);
    /// The current student's assignments, the newest first.
    static QStringList keptAssignments();
    static QString assignmentPath(const QString& id);

    Homework(Keeper& keeper, Walkthrough assignment, HandIn answers);

    [[nodiscard]] const Walkthrough& assignment() const { return m_assignment; }
    [[nodiscard]] const HandIn& handIn() const { return m_handIn; }
    [[nodiscard]] Given answerTo(const Task& task) const
    {
        return m_handIn.answers.value(task.key);
    }
    [[nodiscard]] int unanswered() const;
    /// The first that is not answered, or the very first if none is.
    [[nodiscard]] int stopToResume() const;

    void answer(const Task& task, const Given& given);

private:
    Keeper& m_keeper;
    Walkthrough m_assignment;
    HandIn m_handIn;
    std::shared_ptr<QString> m_path; ///< Its address names the file to the keeper.
};

} // namespace pixelaula
