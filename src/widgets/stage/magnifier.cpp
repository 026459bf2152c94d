#include "widgets/stage/magnifier.h"

#include "core/mark_painter.h"

#include <QPainter>

namespace pixelaula {

void paintMagnifier(QPainter& painter, const QRect& room, const PixelBuffer& canvas, QPoint pixel,
                    int cellSize)
{
    const QPoint reach(room.width() / cellSize / 2 + 1, room.height() / cellSize / 2 + 1);
    const QRect cells = QRect(pixel - reach, pixel + reach) & canvas.rect();
    const QPoint origin = room.center() - pixel * cellSize - QPoint(cellSize, cellSize) / 2;
    const QTransform toRoom(cellSize, 0, 0, cellSize, origin.x(), origin.y());

    painter.save();
    painter.setClipRect(room);
    painter.fillRect(room, QColor(canvasBackdrop));
    Marks marks;
    if (!cells.isEmpty()) {
        marks = {mark::picture(cells, canvas.image().copy(cells))};
        marks += mark::grid(cells);
    }
    paintMarks(painter, marks, toRoom, {Ground::Canvas, 0.8, 0, room});
    paintMarks(painter,
               {mark::cell(pixel, Ink::Yellow), mark::box(toRoom.inverted().mapRect(QRectF(room)))},
               toRoom, {Ground::Canvas, 2.5, 0, room});
    painter.restore();
}

} // namespace pixelaula
