#include "widgets/spotlight.h"

#include <QPainter>

namespace pixelaula {

Spotlight::Spotlight(QWidget* parent) : QWidget(parent)
{
    setObjectName("spotlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_timer.setInterval(16);
    m_timer.callOnTimeout(this, &Spotlight::follow);
    hide();
}

void Spotlight::setOn(bool on)
{
    on ? m_timer.start() : m_timer.stop();
    setVisible(on);
    raise();
    follow();
}

void Spotlight::follow()
{
    setGeometry(parentWidget()->rect());
    QRect circle(0, 0, height() / 3, height() / 3);
    circle.moveCenter(mapFromGlobal(QCursor::pos()));
    if (circle != m_circle) {
        update(std::exchange(m_circle, circle) | circle);
    }
}

void Spotlight::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setClipRegion(QRegion(rect()) - QRegion(m_circle, QRegion::Ellipse));
    painter.fillRect(rect(), QColor(0, 0, 0, 150));
}

} // namespace pixelaula
