#include "widgets/art/frame_canvas.h"

#include "core/maths.h"

#include <QKeyEvent>
#include <QPainter>

namespace pixelaula {

void FrameCanvas::setOnionSkin(const QImage& skin, QPoint offset)
{
    m_skin = skin;
    m_skinOffset = offset;
    update();
}

void FrameCanvas::paintEvent(QPaintEvent* event)
{
    AnimationPicture::paintEvent(event);
    QPainter painter(this);
    painter.setTransform(toWidget());
    painter.setClipRect(picture().rect());
    if (!m_skin.isNull()) {
        // Only where the frame is empty, so that its own colours stay true.
        QImage skin = picture().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter behind(&skin);
        behind.setCompositionMode(QPainter::CompositionMode_SourceOut);
        behind.drawImage(0, 0, m_skin.copy(picture().rect().translated(-m_skinOffset)));
        // In one colour, so that nobody takes it for part of the drawing.
        behind.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        behind.fillRect(skin.rect(), QColor(120, 230, 255, 200));
        behind.end();
        painter.setOpacity(0.3);
        painter.drawImage(0, 0, skin);
        painter.setOpacity(1);
    }
    constexpr double roomForLines = 8;
    painter.setPen(QPen(QColor(0, 0, 0, 40), 0));
    const QSize size = picture().size();
    for (int i = 1; i < std::max(size.width(), size.height()) && toWidget().m11() >= roomForLines;
         ++i) {
        painter.drawLine(i, 0, i, size.height());
        painter.drawLine(0, i, size.width(), i);
    }
    if (m_cursor) {
        painter.setPen(QPen(Qt::white, 0));
        painter.drawRect(QRectF(*m_cursor, QSizeF(1, 1)));
    }
}

QPoint FrameCanvas::pixelAt(QPointF position) const
{
    return cellAt(toWidget().inverted().map(position));
}

void FrameCanvas::moveTo(QPoint pixel, bool draws)
{
    const QPoint from = std::exchange(m_cursor, pixel).value_or(pixel);
    if (draws && from != pixel) {
        emit dragged(from, pixel);
    }
    update();
}

void FrameCanvas::mousePressEvent(QMouseEvent* event)
{
    moveTo(pixelAt(event->position()), false);
    if (event->button() == Qt::LeftButton) {
        emit pressed(*m_cursor);
    }
}

void FrameCanvas::mouseMoveEvent(QMouseEvent* event)
{
    moveTo(pixelAt(event->position()), event->buttons().testFlag(Qt::LeftButton));
}

void FrameCanvas::keyPressEvent(QKeyEvent* event)
{
    const auto is = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const QPoint way(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    if (way.isNull() && event->key() != Qt::Key_Space) {
        return event->ignore();
    }
    const QPoint next = m_cursor.value_or(picture().rect().center()) + way;
    moveTo({std::clamp(next.x(), 0, picture().width() - 1),
            std::clamp(next.y(), 0, picture().height() - 1)},
           false);
    if (way.isNull() || event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit pressed(*m_cursor);
    }
}

} // namespace pixelaula
