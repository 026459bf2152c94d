#include "widgets/stage/canvas_painter.h"

#include "raster/enlarge.h"
#include "widgets/theme.h"

#include <QPainter>

namespace pixelaula {
namespace {

void paintGrid(QPainter& painter, const QRect& cells, const QTransform& toRoom)
{
    const QRect whole = toRoom.mapRect(QRectF(cells)).toRect();
    const QColor line(128, 128, 128, 70);
    for (int x = cells.left(); x <= cells.right(); ++x) {
        painter.fillRect(qRound(toRoom.map(QPointF(x, 0)).x()), whole.top(), 1, whole.height(),
                         line);
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        painter.fillRect(whole.left(), qRound(toRoom.map(QPointF(0, y)).y()), whole.width(), 1,
                         line);
    }
}

/// In the device's own pixels and format, which QPainter only has to copy.
void paintPixels(QPainter& painter, const QRect& room, const PixelBuffer& canvas,
                 const QTransform& toRoom, Enlarging how)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRect part = (toRoom * toDevice).mapRect(QRectF(canvas.rect())).toRect() &
                       toDevice.mapRect(QRectF(room)).toAlignedRect();
    painter.save();
    painter.setTransform(toDevice.inverted(), true);
    painter.drawImage(part.topLeft(),
                      enlarged(canvas, toRoom * toDevice, part, how, canvasBackdrop));
    painter.restore();
}

} // namespace

void paintCanvas(QPainter& painter, const QRect& room, const PixelBuffer& canvas,
                 const QTransform& toRoom, bool smooth)
{
    constexpr double gridFrom = 10;
    const QRect seen = toRoom.inverted().mapRect(QRectF(room)).toAlignedRect() & canvas.rect();
    const QRectF target = toRoom.mapRect(QRectF(seen));
    for (const QRect& border : QRegion(room) - target.toRect().adjusted(1, 1, -1, -1)) {
        painter.fillRect(border, QColor(canvasSurround));
    }
    paintPixels(painter, room, canvas, toRoom, smooth ? Enlarging::Smooth : Enlarging::Crisp);
    if (!smooth && toRoom.m11() >= gridFrom) {
        paintGrid(painter, seen, toRoom);
    }
}

void paintMap(QPainter& painter, const QRect& room, const PixelBuffer& canvas,
              const QTransform& toRoom, const QRectF& subject)
{
    constexpr int margin = 6;
    QRect place({}, canvas.size().scaled(room.size() / 5, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QPointF middle = toRoom.map(subject.center());
    place.moveTo(middle.x() > room.width() * 0.6 ? margin : room.width() - place.width() - margin,
                 middle.y() < room.height() * 0.4 ? room.height() - place.height() - margin
                                                  : margin);
    painter.fillRect(place.adjusted(-2, -2, 2, 2), inkColour(Ink::Faint, Ground::Canvas));
    paintPixels(painter, place, canvas, fitInto(canvas.rect(), place), Enlarging::Crisp);
    const QRectF seen = toRoom.inverted().mapRect(QRectF(room)) & QRectF(canvas.rect());
    paintMarks(painter, {mark::box(seen, Ink::Yellow)}, fitInto(canvas.rect(), place),
               {Ground::Canvas, 1.5, 0, place});
}

} // namespace pixelaula
