// Where a canvas lies in its widget: fitted, or zoomed and panned.
#pragma once

#include <QTransform>

namespace pixelaula {

class Viewport {
public:
    struct Frame {
        QSize canvas;
        QSizeF room;
        double deviceRatio = 1;
        bool smooth = false;
    };

    /// The largest scale that fits, in widget pixels for each of the canvas's. It is a whole number
    /// of device pixels wherever that wastes little room.
    static double fittedScale(const Frame& frame);

    void setFrame(const Frame& frame);
    [[nodiscard]] double scale() const;
    /// From canvas to widget. `windowOffset` is the widget's place in its window, which need not
    /// be a whole device pixel.
    [[nodiscard]] QTransform transform(QPointF windowOffset) const;

    /// Keeps the canvas point `pivot` where it is.
    void zoomBy(double factor, QPointF pivot);
    void resetZoom() { m_zoom = 1; }
    [[nodiscard]] bool isZoomed() const { return m_zoom > 1; }
    /// Frames that part of the canvas with a margin round it, unless it is well in view already.
    void lookAt(const QRectF& subject);
    /// What `lookAt` would need, to give this view.
    [[nodiscard]] std::optional<QRectF> subject() const;
    void panBy(QPointF widgetPixels);
    /// Pans, if it must, to bring that canvas point into view.
    void reveal(QPointF point);

private:
    /// As near to the wanted one as the room allows, which may be another room in a moment.
    [[nodiscard]] QPointF centre() const;

    Frame m_frame;
    double m_zoom = 1; ///< Times the scale that fits.
    QPointF m_centre;  ///< The canvas point that is wanted in the middle of the widget.
};

} // namespace pixelaula
