// Leads the window through a walkthrough, and looks after one that is being edited.
#pragma once

#include "classroom/walkthrough_draft.h"
#include "widgets/dialogs.h"
#include "widgets/lesson_tabs.h"

class QBoxLayout;

namespace pixelaula {

class CaptionBar;
class Homework;
class TaskPanel;
class WalkthroughEditor;

class Guide : public QObject {
    Q_OBJECT

public:
    /// The editor, when there is one, goes first in `editorRow`.
    Guide(LessonTabs& tabs, Keeper& keeper, CaptionBar& bar, QBoxLayout& editorRow);
    ~Guide() override;

    [[nodiscard]] bool isOpen() const { return m_draft != nullptr; }
    [[nodiscard]] bool isEditing() const { return m_editor != nullptr; }
    [[nodiscard]] bool isModified() const { return isOpen() && m_draft->isModified(); }
    /// Whether the keys are the editor's, and with them undo and redo.
    [[nodiscard]] bool hasFocus() const;
    void travel(Travel way);

    /// Those that replace the open walkthrough ask first, if it has unsaved changes.
    void open(const Walkthrough& walkthrough, const QString& path = {});
    void openReady();
    /// For the student whose homework it is. No other may be open.
    void openHomework(const std::shared_ptr<Homework>& homework);
    [[nodiscard]] bool isHomework() const { return m_homework != nullptr; }
    /// The open one, if it is a teacher's and has tasks.
    [[nodiscard]] const Walkthrough* assignment() const;
    void editNew();
    /// Edits the open one, or else the lesson's ready one.
    void edit();
    /// Offers the work that a crash left unsaved, if there is any.
    void recover();
    /// These two do not call `then` if the teacher cancels.
    void save(const Then& then = {});
    void close(const Then& then = {});

    void next();
    void previous();
    void setPresenting(bool presenting);
    void fit(QSize window);
    void saveLessonPlan();

signals:
    void changed();
    void giveRequested();

private:
    [[nodiscard]] int stopCount() const;
    void goTo(int stop);
    void showTask(LessonPage& page);
    void refresh();
    void offer(std::vector<Orphan> orphans);
    void saveAs(const std::shared_ptr<WalkthroughDraft>& draft, const Then& then);
    void saveTo(const std::shared_ptr<WalkthroughDraft>& draft, const QString& path,
                const Then& then);

    LessonTabs& m_tabs;
    Keeper& m_keeper;
    CaptionBar& m_bar;
    QBoxLayout& m_editorRow;
    std::shared_ptr<WalkthroughDraft> m_draft;
    WalkthroughEditor* m_editor = nullptr;
    std::shared_ptr<Homework> m_homework;
    TaskPanel* m_panel = nullptr; ///< Its page owns it.
    int m_stop = 0;
    const LessonPage* m_host = nullptr; ///< Whose stage shows that stop, if any still does.
    bool m_justArrived = false;
    bool m_presenting = false;
};

} // namespace pixelaula
