#include "widgets/stage/key_pad.h"

#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPointerEvent>

namespace pixelaula {
namespace {

struct PadKey {
    bool Keys::* key;
    Glyph glyph;
};

/// Steering for the left thumb, and the rest for the right.
constexpr std::array<PadKey, 5> padKeys{{{&Keys::left, Glyph::Back},
                                         {&Keys::right, Glyph::Forward},
                                         {&Keys::down, Glyph::Down},
                                         {&Keys::up, Glyph::Up},
                                         {&Keys::action, Glyph::Fire}}};

} // namespace

KeyPad::KeyPad(Player& player, QWidget* parent) : QWidget(parent), m_player(player)
{
    setObjectName("pad");
    setAttribute(Qt::WA_AcceptTouchEvents);
}

QRectF KeyPad::placeOf(size_t key) const
{
    const double side = std::min<double>(scaled(110), 1.0 * width() / padKeys.size());
    const double left = key < 2 ? side * key : width() - side * (padKeys.size() - key);
    return {left, 0, side, 1.0 * height()};
}

bool KeyPad::event(QEvent* event)
{
    if (event->type() == QEvent::Hide || event->type() == QEvent::TouchCancel) {
        hold({});
    }
    static const QList<QEvent::Type> presses{
        QEvent::TouchBegin,        QEvent::TouchUpdate,         QEvent::TouchEnd,
        QEvent::MouseButtonPress,  QEvent::MouseButtonDblClick, QEvent::MouseMove,
        QEvent::MouseButtonRelease};
    if (!presses.contains(event->type())) {
        return QWidget::event(event);
    }
    QList<QPointF> points;
    for (const QEventPoint& point : static_cast<QPointerEvent*>(event)->points()) {
        if (point.state() != QEventPoint::Released) {
            points << point.position();
        }
    }
    hold(points);
    event->accept();
    return true;
}

void KeyPad::hold(const QList<QPointF>& points)
{
    for (size_t i = 0; i < padKeys.size(); ++i) {
        const bool down =
            std::ranges::any_of(points, [&](QPointF point) { return placeOf(i).contains(point); });
        if (std::exchange(m_held.*padKeys[i].key, down) != down) {
            m_player.setKey(padKeys[i].key, down);
            update();
        }
    }
}

void KeyPad::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t i = 0; i < padKeys.size(); ++i) {
        const bool down = m_held.*padKeys[i].key;
        painter.setPen(palette().mid().color());
        painter.setBrush(down ? palette().highlight() : palette().base());
        painter.drawRoundedRect(placeOf(i).adjusted(3, 3, -3, -1), scaled(8), scaled(8));
        QRect sign(0, 0, scaled(24), scaled(24));
        sign.moveCenter(placeOf(i).center().toPoint());
        iconOf(padKeys[i].glyph, down).paint(&painter, sign);
    }
}

} // namespace pixelaula
