#include "widgets/art/page_view.h"

#include "core/maths.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace pixelaula {

void PageView::present(const QImage& picture, const atlas::PageElements& elements,
                       const QStringList& labels, int selected)
{
    m_picture = picture;
    m_elements = elements;
    m_labels = labels;
    m_selected = selected;
    update();
}

QTransform PageView::toWidget() const
{
    // Whole device pixels keep the picture's columns even.
    const double ratio = devicePixelRatioF();
    const double fits = fitInto(m_picture.rect(), rect().adjusted(4, 4, -4, -4)).m11();
    const double zoom = std::max(1.0, std::floor(fits * ratio)) / ratio;
    const QSizeF margin = (QSizeF(size()) - QSizeF(m_picture.size()) * zoom) / 2;
    return {zoom, 0, 0, zoom, std::floor(margin.width()), std::floor(margin.height())};
}

void PageView::paintEvent(QPaintEvent* /*event*/)
{
    Marks marks{mark::picture(m_picture.rect(), m_picture)};
    for (int i = 0; i < m_elements.size(); ++i) {
        const QRectF box = m_elements[i].rect;
        const Ink ink = i == m_selected ? Ink::Yellow : Ink::Blue;
        marks += {i == m_selected ? mark::box(box, ink).filled() : mark::box(box, ink),
                  mark::label(box.topLeft(), QString::number(i + 1) + ": " + m_labels.value(i), ink,
                              Qt::AlignRight | Qt::AlignBottom)};
    }
    if (m_selected >= 0) {
        marks.push_back(mark::circle(QRectF(m_elements[m_selected].rect).bottomRight(),
                                     scaled(5) / toWidget().m11(), Ink::Yellow)
                            .filled());
    }
    QPainter painter(this);
    const QRectF frame = toWidget().mapRect(QRectF(m_picture.rect()));
    painter.fillRect(frame.adjusted(-3, -3, 3, 3),
                     hasFocus() ? inkColour(Ink::Orange, panelGround()) : palette().mid().color());
    paintMarks(painter, marks, toWidget(),
               {Ground::Canvas, 1.0 * scaled(2), 1.0 * scaled(12), frame});
}

QPoint PageView::pixelAt(QPointF position) const
{
    const QPoint pixel = cellAt(toWidget().inverted().map(position));
    return movedWithin({pixel, pixel}, {}).topLeft();
}

QRect PageView::movedWithin(QRect rect, QPoint shift) const
{
    rect.moveTo(std::clamp(rect.x() + shift.x(), 0, m_picture.width() - rect.width()),
                std::clamp(rect.y() + shift.y(), 0, m_picture.height() - rect.height()));
    return rect;
}

QRect PageView::resizedWithin(QRect rect, QPoint shift) const
{
    rect.setSize((rect.size() + QSize(shift.x(), shift.y())).expandedTo({1, 1}));
    return rect & m_picture.rect();
}

void PageView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_beforeDrag = m_elements;
    const auto corner = [this] {
        return toWidget().map(QRectF(m_elements[m_selected].rect).bottomRight());
    };
    if (m_selected >= 0 && distanceBetween(corner(), m_pressedAt) <= scaled(8)) {
        m_drag = Drag::Resize;
        return;
    }
    int topmost = -1;
    for (int i = 0; i < m_elements.size() && !(event->modifiers() & Qt::ShiftModifier); ++i) {
        topmost = m_elements[i].rect.contains(pixelAt(m_pressedAt)) ? i : topmost;
    }
    m_drag = topmost < 0 ? Drag::Create : Drag::Move;
    emit edited(m_beforeDrag, topmost);
}

void PageView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint from = pixelAt(m_pressedAt);
    const QPoint to = pixelAt(event->position());
    atlas::PageElements elements = m_beforeDrag;
    if (m_drag == Drag::Create) {
        // A click that slips a little is still a click.
        if (distanceBetween(m_pressedAt, event->position()) >= scaled(5)) {
            elements << atlas::PageElement{QRect::span(from, to)};
            emit edited(elements, static_cast<int>(elements.size()) - 1);
        }
    } else if (m_selected >= 0 && m_selected < elements.size()) {
        QRect& rect = elements[m_selected].rect;
        rect = m_drag == Drag::Move ? movedWithin(rect, to - from) : resizedWithin(rect, to - from);
        emit edited(elements, m_selected);
    }
}

void PageView::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPoint> arrows{{Qt::Key_Left, {-1, 0}},
                                           {Qt::Key_Right, {1, 0}},
                                           {Qt::Key_Up, {0, -1}},
                                           {Qt::Key_Down, {0, 1}}};
    atlas::PageElements elements = m_elements;
    if (event->key() == Qt::Key_Space && !elements.isEmpty()) {
        emit edited(elements, (m_selected + 1) % static_cast<int>(elements.size()));
    } else if (arrows.contains(event->key()) && m_selected >= 0) {
        const QPoint shift =
            arrows[event->key()] * (event->modifiers() & Qt::ControlModifier ? 10 : 1);
        QRect& rect = elements[m_selected].rect;
        rect = event->modifiers() & Qt::ShiftModifier ? resizedWithin(rect, shift)
                                                      : movedWithin(rect, shift);
        emit edited(elements, m_selected);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace pixelaula
