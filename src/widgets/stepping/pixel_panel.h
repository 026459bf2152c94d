// "Why is this pixel this colour?": a magnifier, the pixel's bytes, and what wrote them.
#pragma once

#include "engine/history.h"
#include "widgets/localized.h"
#include "widgets/play/player.h"

#include <QWidget>

namespace Ui {
class PixelPanel;
}

namespace pixelaula {

class PixelPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit PixelPanel(Player& player, QWidget* parent = nullptr);
    ~PixelPanel() override;

    /// The magnifier follows the mouse until a pixel is picked.
    void hover(QPoint pixel);
    void pick(QPoint pixel);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPixel();
    void findHistory();
    void showHistory(std::vector<PixelStep> history);
    void onMoved();
    void jumpTo(int row);

    Player& m_player;
    std::unique_ptr<Ui::PixelPanel> m_ui;
    QPoint m_pixel;
    bool m_picked = false;
    bool m_jumped = false; ///< The step in view was chosen from the list, which therefore stays.
    std::vector<PixelStep> m_history;
    QTimer m_settle; ///< The history waits until a drag or a scrub has come to rest.
    Worker m_worker;
};

} // namespace pixelaula
