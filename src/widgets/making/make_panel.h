// The side column in which a student makes things: rules, challenges, and ways to show them.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QWidget>

namespace Ui {
class MakePanel;
}

namespace pixelaula {

class ChallengePanel;
class RuleEditor;
class Stage;

class MakePanel : public Localized<QWidget> {
    Q_OBJECT

public:
    MakePanel(Player& player, Stage& stage, QAction* takeHome, QAction* saveGif,
              QWidget* parent = nullptr);
    ~MakePanel() override;

    void editRule(const QString& id);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void startProject();
    void arrange();
    void nameRules();

    Player& m_player;
    Stage& m_stage;
    std::unique_ptr<Ui::MakePanel> m_ui;
    ChallengePanel* m_challenges;
    RuleEditor* m_editor;
};

} // namespace pixelaula
