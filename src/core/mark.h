// Annotations as data: what overlays, steps, figures and exercises draw.
#pragma once

#include <QColor>
#include <QImage>
#include <QPolygonF>

#include <vector>

namespace pixelaula {

/// A colour by role. A symbol keeps its ink in the formula, on its slider and on the canvas.
enum class Ink { Plain, Faint, Orange, Blue, Green, Pink, Yellow, Violet };

/// Positions are in the units of the canvas or figure; lines and letters keep a readable size.
struct Mark {
    enum class Shape { Curve, Arrow, Circle, Box, Dot, Label, Picture };
    enum class Stroke { Solid, Dashed, Filled };

    [[nodiscard]] Mark dashed() const;
    [[nodiscard]] Mark filled() const;
    /// A label at a multiple of the usual size.
    [[nodiscard]] Mark sized(double factor) const;

    Shape shape;
    QPolygonF points;
    Ink ink = Ink::Plain;
    Stroke stroke = Stroke::Solid;
    double size = 1; ///< A circle's radius, or a label's scale.
    QString text;
    Qt::Alignment side;
    QImage image;
};

using Marks = std::vector<Mark>;

inline Marks& operator+=(Marks& marks, const Marks& more)
{
    marks.insert(marks.end(), more.begin(), more.end());
    return marks;
}

/// The box round the shapes among them. Labels do not count.
QRectF extentOf(const Marks& marks);

/// A drawing that stands alone. Its letters scale with it: about 44 fit across its width.
struct Figure {
    QRectF bounds;
    Marks marks;
};

namespace mark {

Mark line(QPointF from, QPointF to, Ink ink = Ink::Plain);
Mark arrow(QPointF from, QPointF to, Ink ink = Ink::Plain);
Mark curve(const QPolygonF& points, Ink ink = Ink::Plain);
Mark circle(QPointF centre, double radius, Ink ink = Ink::Plain);
Mark box(const QRectF& rect, Ink ink = Ink::Plain);
/// The box round one pixel, whose top-left corner is `corner`.
Mark cell(QPointF corner, Ink ink = Ink::Plain);
Mark dot(QPointF centre, Ink ink = Ink::Plain);
/// `side` is where the text lies from `anchor`: Qt::AlignTop puts it above.
Mark label(QPointF anchor, const QString& text, Ink ink = Ink::Plain,
           Qt::Alignment side = Qt::AlignCenter);
/// Scaled without smoothing.
Mark picture(const QRectF& rect, const QImage& image);
Mark swatch(const QRectF& rect, const QColor& colour);
/// Faint lines between the unit cells of `cells`.
Marks grid(const QRect& cells);

} // namespace mark
} // namespace pixelaula
