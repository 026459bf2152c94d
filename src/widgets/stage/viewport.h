// Where a canvas lies in its widget: fitted, or zoomed and panned, in whole device pixels.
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

    /// The largest scale that fits, in widget pixels for each of the canvas's.
    static double fittedScale(const Frame& frame);

    void setFrame(const Frame& frame);
    [[nodiscard]] double scale() const;
    /// From canvas to widget. `windowOffset` is the widget's place in its window, which need not
    /// be a whole device pixel.
    [[nodiscard]] QTransform transform(QPointF windowOffset) const;

    /// Keeps the canvas point `pivot` where it is.
    void zoomBy(int notches, QPointF pivot);
    void resetZoom() { m_notches = 0; }
    void panBy(QPointF widgetPixels);
    /// Pans, if it must, to bring that canvas point into view.
    void reveal(QPointF point);

private:
    void clampCentre();

    Frame m_frame;
    int m_notches = 0;
    QPointF m_centre; ///< The canvas point in the middle of the widget.
};

} // namespace pixelaula
