// A lesson's challenges and its project: the list, or the one that is on the canvas.
#pragma once

#include "classroom/practice/progress_store.h"
#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QWidget>

namespace Ui {
class ChallengePanel;
}

namespace pixelaula {

class ChallengePanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit ChallengePanel(Player& player, QWidget* parent = nullptr);
    ~ChallengePanel() override;

    /// The one that is on the canvas, or null.
    [[nodiscard]] const Challenge* current() const { return m_current; }

signals:
    void currentChanged();
    void setupRequested(const pixelaula::Setup& setup);
    void projectRequested();

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QString keyOf(const Challenge& challenge) const;
    [[nodiscard]] ChallengeResult resultOf(const Challenge& challenge) const;
    void start(const Challenge& challenge);
    void onMoved();
    void showList();
    void showTask();
    void save();

    Player& m_player;
    std::unique_ptr<Ui::ChallengePanel> m_ui;
    ProgressStore m_store;
    const Challenge* m_current = nullptr;
    ChallengeResult m_result; ///< Of the current one. It is saved once the typing pauses.
    QTimer m_saving;
};

} // namespace pixelaula
