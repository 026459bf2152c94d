// A page's picture with its rectangles, which the mouse and the keys make, move and resize.
#pragma once

#include "atlas/page_layout.h"

#include <QWidget>

namespace pixelaula {

/// It changes nothing itself: it asks with `edited`, and shows what `present` gives it.
class PageView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const QImage& picture, const atlas::PageElements& elements,
                 const QStringList& labels, int selected);
    /// From the picture's pixels to the widget's.
    [[nodiscard]] QTransform toWidget() const;

signals:
    /// `selected` is −1 for none.
    void edited(const pixelaula::atlas::PageElements& elements, int selected);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { Create, Move, Resize };

    [[nodiscard]] QPoint pixelAt(QPointF position) const;
    [[nodiscard]] QRect movedWithin(QRect rect, QPoint shift) const;
    [[nodiscard]] QRect resizedWithin(QRect rect, QPoint shift) const;

    QImage m_picture;
    atlas::PageElements m_elements;
    QStringList m_labels;
    int m_selected = -1;

    Drag m_drag = Drag::Create;
    QPointF m_pressedAt;
    atlas::PageElements m_beforeDrag;
};

} // namespace pixelaula
