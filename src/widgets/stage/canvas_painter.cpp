#include "widgets/stage/canvas_painter.h"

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

/// Putting the backdrop under the small picture first leaves Qt its quickest way to enlarge.
QImage flattened(const PixelBuffer& canvas, const QRect& part, QSize size)
{
    QImage flat(size.expandedTo({1, 1}), QImage::Format_RGB32);
    flat.fill(QColor(canvasBackdrop));
    QPainter(&flat).drawImage(flat.rect(), canvas.image(), part);
    return flat;
}

} // namespace

void paintCanvas(QPainter& painter, const QRect& room, const PixelBuffer& canvas,
                 const QTransform& toRoom, bool smooth)
{
    // From here on, a pixel that is one wider than its neighbour does not show.
    constexpr double evenEnough = 8;
    constexpr double gridFrom = 10;
    const QRect seen = toRoom.inverted().mapRect(QRectF(room)).toAlignedRect() & canvas.rect();
    const QRectF target = toRoom.mapRect(QRectF(seen));
    for (const QRect& border : QRegion(room) - target.toRect().adjusted(1, 1, -1, -1)) {
        painter.fillRect(border, QColor(canvasSurround));
    }
    const double scale = toRoom.m11() * painter.device()->devicePixelRatioF();
    QImage flat = flattened(canvas, seen, seen.size() * (smooth ? 1 : std::min(1.0, scale)));
    const bool hasRemainder =
        !smooth && scale > 1 && scale < evenEnough && std::abs(scale - std::round(scale)) > 1e-6;
    if (hasRemainder) {
        flat = flat.scaled(flat.size() * qRound(scale + 0.25));
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth || hasRemainder);
    painter.drawImage(target, flat);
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
    painter.drawImage(place, flattened(canvas, canvas.rect(), place.size()));
    const QRectF seen = toRoom.inverted().mapRect(QRectF(room)) & QRectF(canvas.rect());
    paintMarks(painter, {mark::box(seen, Ink::Yellow)}, fitInto(canvas.rect(), place),
               {Ground::Canvas, 1.5, 0, place});
}

} // namespace pixelaula
