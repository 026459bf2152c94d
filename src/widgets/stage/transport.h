// The row under the canvas: play and scrub through ticks or, while stepping, through steps.
#pragma once

#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QWidget>

namespace Ui {
class Transport;
}

namespace pixelaula {

class Transport : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit Transport(Player& player, QWidget* parent = nullptr);
    ~Transport() override;

    /// Keeps only the main buttons. The others' keys and menu entries still work.
    void setCompact(bool compact);

protected:
    void retranslate() override;

private:
    void connectActions();
    void toggleStepping();
    void scrub(int value);
    void showMode();
    void showPlace();

    Player& m_player;
    std::unique_ptr<Ui::Transport> m_ui;
    bool m_stepping = false;
    bool m_compact = false;
    QElapsedTimer m_shown;
};

} // namespace pixelaula
