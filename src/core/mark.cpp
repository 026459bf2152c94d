#include "core/mark.h"

namespace pixelaula {

Mark Mark::dashed() const
{
    Mark copy = *this;
    copy.stroke = Stroke::Dashed;
    return copy;
}

Mark Mark::filled() const
{
    Mark copy = *this;
    copy.stroke = Stroke::Filled;
    return copy;
}

Mark Mark::sized(double factor) const
{
    Mark copy = *this;
    copy.size = factor;
    return copy;
}

QRectF extentOf(const Marks& marks)
{
    QPolygonF corners;
    for (const Mark& mark : marks) {
        if (mark.shape == Mark::Shape::Circle) {
            const QPointF reach(mark.size, mark.size);
            corners << mark.points[0] - reach << mark.points[0] + reach;
        } else if (mark.shape != Mark::Shape::Label) {
            corners << mark.points;
        }
    }
    return corners.boundingRect();
}

namespace mark {

using Shape = Mark::Shape;
using Points = QList<QPointF>;

Mark line(QPointF from, QPointF to, Ink ink)
{
    return curve(Points{from, to}, ink);
}

Mark arrow(QPointF from, QPointF to, Ink ink)
{
    return {.shape = Shape::Arrow, .points = Points{from, to}, .ink = ink};
}

Mark curve(const QPolygonF& points, Ink ink)
{
    return {.shape = Shape::Curve, .points = points, .ink = ink};
}

Mark circle(QPointF centre, double radius, Ink ink)
{
    return {.shape = Shape::Circle, .points = Points{centre}, .ink = ink, .size = radius};
}

Mark box(const QRectF& rect, Ink ink)
{
    return {.shape = Shape::Box, .points = Points{rect.topLeft(), rect.bottomRight()}, .ink = ink};
}

Mark cell(QPointF corner, Ink ink)
{
    return box({corner, QSizeF(1, 1)}, ink);
}

Mark dot(QPointF centre, Ink ink)
{
    return {.shape = Shape::Dot, .points = Points{centre}, .ink = ink};
}

Mark label(QPointF anchor, const QString& text, Ink ink, Qt::Alignment side)
{
    return {
        .shape = Shape::Label, .points = Points{anchor}, .ink = ink, .text = text, .side = side};
}

Mark picture(const QRectF& rect, const QImage& image)
{
    return {.shape = Shape::Picture, .points = box(rect).points, .image = image};
}

Mark swatch(const QRectF& rect, const QColor& colour)
{
    QImage pixel(1, 1, QImage::Format_RGBA8888);
    pixel.fill(colour);
    return picture(rect, pixel);
}

Marks grid(const QRect& cells)
{
    const QRectF area(cells);
    Marks lines;
    for (int x = cells.left(); x <= cells.right() + 1; ++x) {
        lines.push_back(line(QPointF(x, area.top()), QPointF(x, area.bottom()), Ink::Faint));
    }
    for (int y = cells.top(); y <= cells.bottom() + 1; ++y) {
        lines.push_back(line(QPointF(area.left(), y), QPointF(area.right(), y), Ink::Faint));
    }
    return lines;
}

} // namespace mark
} // namespace pixelaula
