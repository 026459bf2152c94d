// The canvas widget's mouse and keys.
#include "core/maths.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/theme.h"

#include <QGestureEvent>
#include <QKeyEvent>

namespace pixelaula {
namespace {

constexpr double notch = std::numbers::sqrt2;

bool Keys::* gameKey(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left:
        return &Keys::left;
    case Qt::Key_Right:
        return &Keys::right;
    case Qt::Key_Up:
        return &Keys::up;
    case Qt::Key_Down:
        return &Keys::down;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return &Keys::action;
    default:
        return nullptr;
    }
}

} // namespace

const Handle* CanvasView::handleAt(QPointF widgetPoint) const
{
    for (const Handle& handle : m_player.lesson().handles) {
        const auto position = positionOf(handle);
        if (position && distanceBetween(toWidget().map(*position), widgetPoint) <=
                            scaled(currentTheme().isForFingers ? 22 : 9)) {
            return &handle;
        }
    }
    return nullptr;
}

void CanvasView::hover(std::optional<QPointF> point)
{
    m_cursor = point;
    if (point) {
        emit pixelHovered(cellAt(*point));
    }
    update();
}

void CanvasView::act(bool dragging)
{
    if (m_poster != nullptr) {
        return;
    }
    if (m_dragged != nullptr) {
        const Parameter& parameter = parameterNamed(m_player.lesson(), m_dragged->parameter);
        m_player.setParameter(parameter,
                              parameter.snap(m_dragged->valueAt(m_player.world(), *m_cursor)));
    } else if (!m_player.timeline().canvas().contains(cellAt(*m_cursor))) {
        return;
    } else if (m_picking) {
        m_picked = cellAt(*m_cursor);
        emit pixelPicked(*m_picked);
    } else {
        // Hundredths of a pixel keep a saved scene short.
        m_player.point({QPointF(cellAt(*m_cursor * 100)) / 100, dragging, m_tool});
    }
}

bool CanvasView::event(QEvent* event)
{
    if (event->type() == QEvent::Gesture) {
        if (const QGesture* gesture =
                static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)) {
            pinch(*static_cast<const QPinchGesture*>(gesture));
        }
        return true;
    }
    return QWidget::event(event);
}

void CanvasView::pinch(const QPinchGesture& gesture)
{
    // The first finger must not go on painting.
    m_pressed = false;
    m_dragged = nullptr;
    Viewport& viewport = m_camera.takeOver();
    viewport.zoomBy(gesture.scaleFactor(),
                    toWidget().inverted().map(mapFromGlobal(gesture.centerPoint())));
    if (gesture.state() != Qt::GestureStarted) {
        viewport.panBy(gesture.centerPoint() - gesture.lastCenterPoint());
    }
    update();
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    m_lastMouse = event->position();
    m_focusByKeys = m_cursorByKeys = false;
    hover(toWidget().inverted().map(event->position()));
    if (event->button() == Qt::LeftButton) {
        m_dragged = handleAt(event->position());
        m_pressed = true;
        act(false);
    }
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton)) {
        m_camera.takeOver().panBy(event->position() - m_lastMouse);
    }
    m_lastMouse = event->position();
    m_cursorByKeys = false;
    const std::optional<QPointF> before = m_cursor;
    hover(toWidget().inverted().map(event->position()));
    const bool newPixel = !before || cellAt(*before) != cellAt(*m_cursor);
    if (m_pressed && (newPixel || m_dragged != nullptr)) {
        act(true);
    }
    setCursor(m_dragged != nullptr || handleAt(event->position()) != nullptr ? Qt::SizeAllCursor
                                                                             : Qt::CrossCursor);
}

void CanvasView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_pressed = false;
    m_dragged = nullptr;
}

void CanvasView::leaveEvent(QEvent* /*event*/)
{
    hover(std::nullopt);
}

void CanvasView::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends a notch in many small parts.
    m_wheel += event->angleDelta().y();
    const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep;
    m_camera.takeOver().zoomBy(std::pow(notch, notches),
                               toWidget().inverted().map(event->position()));
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    update();
}

void CanvasView::moveCursor(const QKeyEvent& event)
{
    const QRect canvas = m_player.timeline().canvas().rect();
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    const int stride = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const QPoint pixel =
        (m_cursor ? cellAt(*m_cursor) : canvas.center()) +
        stride * QPoint(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    m_cursorByKeys = true;
    hover(QPointF(std::clamp(pixel.x(), 0, canvas.right()) + 0.5,
                  std::clamp(pixel.y(), 0, canvas.bottom()) + 0.5));
    if (m_camera.viewport().isZoomed()) {
        m_camera.takeOver().reveal(*m_cursor);
    }
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const auto game = gameKey(*event);
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_camera.takeOver().zoomBy(key == Qt::Key_Minus ? 1 / notch : notch,
                                   m_cursor.value_or(m_player.timeline().canvas().rect().center()));
    } else if (key == Qt::Key_0) {
        m_camera.release();
    } else if (game == nullptr || m_poster != nullptr) {
        return QWidget::keyPressEvent(event);
    } else if (m_player.isStepping() && !m_picking) {
        const Move back = key == Qt::Key_Left ? Move::PreviousStep : Move::PreviousOperation;
        const Move on = key == Qt::Key_Down ? Move::NextOperation : Move::NextStep;
        m_player.move(key == Qt::Key_Left || key == Qt::Key_Up ? back : on);
    } else if (m_player.lesson().steer && !m_picking) {
        if (!event->isAutoRepeat()) {
            m_player.setKey(game, true);
        }
    } else {
        moveCursor(*event);
        if (game == &Keys::action && !event->isAutoRepeat()) {
            m_pressed = true;
            act(false);
        } else if (game != &Keys::action && m_pressed) {
            act(true);
        }
    }
    update();
}

void CanvasView::keyReleaseEvent(QKeyEvent* event)
{
    if (const auto game = gameKey(*event); game != nullptr && !event->isAutoRepeat()) {
        m_player.setKey(game, false);
        m_pressed = m_pressed && game != &Keys::action;
    }
}

void CanvasView::focusInEvent(QFocusEvent* event)
{
    m_focusByKeys = event->reason() == Qt::TabFocusReason ||
                    event->reason() == Qt::BacktabFocusReason ||
                    event->reason() == Qt::ShortcutFocusReason;
    update();
}

void CanvasView::focusOutEvent(QFocusEvent* /*event*/)
{
    // A key that is held while the focus leaves is never released.
    m_player.releaseKeys();
    m_pressed = false;
    m_dragged = nullptr;
    update();
}

} // namespace pixelaula
