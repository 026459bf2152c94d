// The arrows and Space, on the screen, for a game that is played with fingers.
#pragma once

#include "widgets/play/player.h"

#include <QWidget>

namespace pixelaula {

class KeyPad : public QWidget {
public:
    explicit KeyPad(Player& player, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF placeOf(size_t key) const;
    /// Exactly the keys under those points are down, so that several fingers work at once.
    void hold(const QList<QPointF>& points);

    Player& m_player;
    Keys m_held;
};

} // namespace pixelaula
