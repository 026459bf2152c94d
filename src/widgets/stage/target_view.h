// Beside the canvas in a challenge: the picture to match, and where the student's differs.
#pragma once

#include "widgets/play/player.h"

#include <QWidget>

namespace pixelaula {

class TargetView : public QWidget {
public:
    explicit TargetView(const Player& player, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Player& m_player;
};

} // namespace pixelaula
