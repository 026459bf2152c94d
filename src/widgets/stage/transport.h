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

    /// Keeps the buttons that fit, from the most needed. The others' keys and menu entries work.
    void fit(int width, bool presenting);

signals:
    /// A clicker's blank key is that of the next tick.
    void blankRequested();
    /// The mouse has pressed a button, so the next keys are for the canvas.
    void clicked();

protected:
    void retranslate() override;

private:
    void connectActions();
    void toggleStepping();
    void scrub(int value);
    void showMode();
    void showWhatFits();
    void showPlace();

    Player& m_player;
    std::unique_ptr<Ui::Transport> m_ui;
    QWidgetList m_controls; ///< Its own: on a projector, the row has a guest.
    bool m_stepping = false;
    int m_width = 0;
    bool m_presenting = false;
    QElapsedTimer m_shown;
};

} // namespace pixelaula
