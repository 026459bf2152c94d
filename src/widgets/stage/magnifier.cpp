#include "widgets/stage/magnifier.h"

#include <QPainter>

namespace pixelaula {
namespace {

void paintEnlarged(QPainter& painter, const PixelBuffer& canvas, const QTransform& toRoom,
                   const Marks& marks, const MarkStyle& style)
{
    const QRectF seen = toRoom.inverted().mapRect(style.room);
    const QRect cells = seen.toAlignedRect() & canvas.rect();
    Marks all{mark::swatch(seen, QColor(canvasBackdrop)),
              mark::picture(cells, canvas.image().copy(cells))};
    all += marks;
    all.push_back(mark::box(seen));
    painter.save();
    painter.setClipRect(style.room);
    paintMarks(painter, all, toRoom, style);
    painter.restore();
}

} // namespace

void paintMagnifier(QPainter& painter, const QRect& room, const PixelBuffer& canvas, QPoint pixel,
                    int cellSize)
{
    const QPoint reach(room.width() / cellSize / 2 + 1, room.height() / cellSize / 2 + 1);
    const QPoint origin = room.center() - pixel * cellSize - QPoint(cellSize, cellSize) / 2;
    Marks marks = mark::grid(QRect(pixel - reach, pixel + reach));
    marks.push_back(mark::cell(pixel, Ink::Yellow));
    paintEnlarged(painter, canvas, QTransform(cellSize, 0, 0, cellSize, origin.x(), origin.y()),
                  marks, {Ground::Canvas, 1.6, 0, room});
}

} // namespace pixelaula
