// Where a teacher makes a walkthrough: set the canvas up, add it as a stop, type its caption.
#pragma once

#include "classroom/walkthrough_draft.h"
#include "widgets/localized.h"

#include <QScrollArea>

namespace Ui {
class WalkthroughEditor;
}

namespace pixelaula {

class TaskEditor;

class WalkthroughEditor : public Localized<QScrollArea> {
    Q_OBJECT

public:
    /// `canvas` gives what is on the stage now.
    WalkthroughEditor(WalkthroughDraft& draft, const Catalog& catalog,
                      std::function<Setup()> canvas, QWidget* parent = nullptr);
    ~WalkthroughEditor() override;

    void select(int stop);
    /// Beside the canvas in a window of that size, or under it in an upright one.
    void fit(QSize window);
    void travel(Travel way);

signals:
    /// `stop` is the one that is now being worked on.
    void edited(int stop);
    void stopChosen(int stop);
    void saveRequested();
    void giveRequested();
    void doneRequested();

protected:
    void retranslate() override;

private:
    void connectButtons();
    void connectFields();
    void change(const std::function<void(Walkthrough&)>& edit, const QString& field = {});
    void changeStop(const std::function<void(Stop&)>& edit, const QString& field = {});
    void moveStop(int by);
    void refresh();

    WalkthroughDraft& m_draft;
    const Catalog& m_catalog;
    std::function<Setup()> m_canvas;
    std::unique_ptr<Ui::WalkthroughEditor> m_ui;
    TaskEditor* m_task;
    int m_stop = 0;
    bool m_refreshing = false;
};

} // namespace pixelaula
