// The buttons beside the stage's words that say whose scene this is: the way back from a visit,
// and the way to begin afresh.
#pragma once

#include "classroom/work_files.h"
#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QWidget>

class QToolButton;

namespace pixelaula {

class WorkBar : public Localized<QWidget> {
    Q_OBJECT

public:
    WorkBar(Player& player, QAction* earlierWork, QWidget* parent = nullptr);

    /// Words that take the place of how to play, until the next edit. Usually empty.
    [[nodiscard]] QString notice() const;
    void tellOf(const LastWork& found);
    /// Keeps only the way back.
    void setCompact(bool compact);

signals:
    void changed();
    void keepRequested();

protected:
    void retranslate() override;

private:
    enum class Notice { None, Resumed, VisitKept, Swept, WorkAhead };

    QToolButton* addButton(const QString& name);
    void onEdited(const Timeline& before, Edit kind);
    void onMoved();
    void onVisitChanged();
    void showButtons();

    Player& m_player;
    QToolButton* m_earlier;
    QToolButton* m_toEnd;
    QToolButton* m_afresh;
    QToolButton* m_keep;
    QToolButton* m_back;
    Notice m_notice = Notice::None;
    bool m_madeInVisit = false;
    bool m_compact = false;
};

} // namespace pixelaula
