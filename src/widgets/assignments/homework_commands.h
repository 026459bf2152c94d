// Giving homework, doing it under one's own name, and marking it.
#pragma once

#include "classroom/assignments/hand_in.h"
#include "widgets/walkthroughs/guide.h"

#include <QPointer>

class QMenu;

namespace pixelaula {

class HomeworkCommands : public QObject {
    Q_OBJECT

public:
    /// `keepAll` writes all work that is waiting, and then calls back.
    HomeworkCommands(LessonTabs& tabs, Guide& guide, Keeper& keeper,
                     std::function<void(const Then&)> keepAll);

    /// These two take the open assignment, or else the lesson's ready one.
    void give();
    void print();
    void editReady();
    void chooseFolderToMark();
    void mark(const QString& folder);
    /// While a student's scene is on the canvas, their class's table waits out of sight.
    [[nodiscard]] bool hasMarksAside() const;
    void showMarksAgain();

    void chooseStudent();
    /// Asks who the student is. `earlier` are answers that they bring from another computer.
    void start(const Walkthrough& copy, const std::optional<HandIn>& earlier = {});
    void openHandIn(const HandIn& handIn, const QString& path);
    /// Lists the current student's assignments.
    void fillMenu(QMenu& menu, const std::function<void(const QString&)>& open);

signals:
    /// The student, or whether marks are aside.
    void changed();

private:
    [[nodiscard]] std::optional<Walkthrough> assignmentAtHand() const;
    void become(const Student& student, bool takesUnnamedWork, const Then& then = {});
    void resume(const Walkthrough& copy, const Student& student,
                const QMap<QString, Given>& brought);

    LessonTabs& m_tabs;
    Guide& m_guide;
    Keeper& m_keeper;
    std::function<void(const Then&)> m_keepAll;
    QPointer<QDialog> m_marks;
};

} // namespace pixelaula
