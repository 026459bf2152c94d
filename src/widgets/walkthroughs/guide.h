// Leads the window through a walkthrough, and looks after one that is being edited.
#pragma once

#include "classroom/walkthrough_draft.h"
#include "widgets/lesson_tabs.h"

class QBoxLayout;

namespace pixelaula {

class CaptionBar;
class WalkthroughEditor;

class Guide : public QObject {
    Q_OBJECT

public:
    /// The editor, when there is one, goes first in `editorRow`.
    Guide(LessonTabs& tabs, CaptionBar& bar, QBoxLayout& editorRow);
    ~Guide() override;

    [[nodiscard]] bool isOpen() const { return m_draft != nullptr; }
    [[nodiscard]] bool isEditing() const { return m_editor != nullptr; }

    /// Those that replace the open walkthrough ask first, if it has unsaved changes.
    void open(Walkthrough walkthrough, const QString& path = {});
    void openReady();
    void editNew();
    /// Edits the open one, or else the lesson's ready one.
    void edit();
    /// Brings back work that a crash left unsaved, if there is any.
    void recover();
    /// These two return false if the teacher cancelled, or if saving failed.
    bool save();
    bool close();

    void next();
    void previous();
    void setPresenting(bool presenting);
    void saveLessonPlan();

signals:
    void changed();

private:
    [[nodiscard]] int stopCount() const;
    void goTo(int stop);
    void keepSafeCopy();
    void refresh();

    LessonTabs& m_tabs;
    CaptionBar& m_bar;
    QBoxLayout& m_editorRow;
    std::unique_ptr<WalkthroughDraft> m_draft;
    WalkthroughEditor* m_editor = nullptr;
    int m_stop = 0;
    bool m_presenting = false;
    QTimer m_safeCopyTimer;
    bool m_safeCopyFailed = false;
};

} // namespace pixelaula
