// Shows a lesson's canvas with its marks, and takes the mouse and the game keys.
#pragma once

#include "core/mark_painter.h"
#include "widgets/localized.h"
#include "widgets/play/player.h"
#include "widgets/stage/camera.h"

#include <QPointer>
#include <QWidget>

class QPinchGesture;

namespace pixelaula {

class CanvasView : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit CanvasView(Player& player, QWidget* parent = nullptr);

    void setOverlays(const QStringList& overlays);
    /// Handles show for these parameters only.
    void setSliders(const QStringList& parameters);
    /// What these formulas are about is pointed out.
    void setCards(const QStringList& formulas);
    void setTool(const QString& tool) { m_tool = tool; }
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    void setCamera(const Camera::State& state);
    /// While a result is covered, no label has a number in it.
    void setDiscreet(bool discreet);
    /// Borrows a question's figure, and shows it in place of the scene. Null gives it back.
    void setPoster(QWidget* poster);
    /// While picking, a click chooses a pixel to inspect, and does not play.
    void setPicking(bool picking);

    [[nodiscard]] Viewport::Frame frameFor(QSizeF room) const;
    /// From canvas to widget.
    [[nodiscard]] QTransform toWidget() const;

signals:
    void pixelHovered(QPoint pixel);
    void pixelPicked(QPoint pixel);
    void posterReleased(QWidget* poster);

protected:
    void retranslate() override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void onMoved();
    void aimCamera();
    void pinch(const QPinchGesture& gesture);
    [[nodiscard]] Marks lessonMarks() const;
    [[nodiscard]] Marks marks() const;
    [[nodiscard]] std::optional<QPointF> positionOf(const Handle& handle) const;
    [[nodiscard]] const Handle* handleAt(QPointF widgetPoint) const;
    void hover(std::optional<QPointF> point);
    void act(bool dragging);
    void moveCursor(const QKeyEvent& event);

    Player& m_player;
    Camera m_camera;
    QPointer<QWidget> m_poster;
    std::optional<QRectF> m_subject; ///< Of the step in view.
    bool m_discreet = false;
    QStringList m_overlays;
    QStringList m_sliders;
    QStringList m_cards;
    QString m_tool;
    bool m_picking = false;
    std::optional<QPoint> m_picked;

    std::optional<QPointF> m_cursor; ///< On the canvas, put there by the mouse or by the arrows.
    bool m_cursorByKeys = false;
    bool m_focusByKeys = false;
    bool m_pressed = false;
    const Handle* m_dragged = nullptr;
    QPointF m_lastMouse;
    int m_wheel = 0;
};

} // namespace pixelaula
