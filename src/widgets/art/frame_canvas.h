// The frame that is being drawn on, with the one before it showing through.
#pragma once

#include "widgets/art/animation_picture.h"

#include <optional>

namespace pixelaula {

/// It changes nothing itself: it tells where the mouse, a finger or the keys have been.
class FrameCanvas : public AnimationPicture {
    Q_OBJECT

public:
    using AnimationPicture::AnimationPicture;

    /// `offset` is where its corner lies in the frame. A null picture shows none.
    void setOnionSkin(const QImage& skin, QPoint offset);

signals:
    void pressed(QPoint pixel);
    void dragged(QPoint from, QPoint to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QPoint pixelAt(QPointF position) const;
    void moveTo(QPoint pixel, bool draws);

    QImage m_skin;
    QPoint m_skinOffset;
    std::optional<QPoint> m_cursor;
};

} // namespace pixelaula
