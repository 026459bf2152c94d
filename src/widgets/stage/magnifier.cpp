#include "widgets/stage/magnifier.h"

#include <QPainter>

#include <array>
#include <climits>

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

/// How many sharp changes of colour a coarse grid of samples meets there.
int detailIn(const PixelBuffer& canvas, const QRect& area)
{
    const int stride = std::max(1, area.width() / 32);
    int detail = 0;
    for (int y = area.top(); y <= area.bottom(); y += stride) {
        for (int x = area.left(); x <= area.right(); x += stride) {
            detail +=
                std::abs(canvas.at({x, y}).green - canvas.at({x + stride, y + stride}).green) > 40
                    ? 1
                    : 0;
        }
    }
    return detail;
}

} // namespace

QRect quietestCorner(const QRect& view, int side, const PixelBuffer& canvas,
                     const QTransform& toView, const QRectF& subject)
{
    constexpr int margin = 8;
    const int right = view.width() - side - margin;
    const int bottom = view.height() - side - margin;
    const std::array corners{QRect(right, margin, side, side), QRect(margin, margin, side, side),
                             QRect(right, bottom, side, side), QRect(margin, bottom, side, side)};
    return std::ranges::min(corners, {}, [&](const QRect& corner) {
        const bool hidesSubject =
            QRectF(corner).adjusted(-40, -40, 40, 40).contains(subject.center());
        // Small differences do not count, so that it stays put from step to step.
        return hidesSubject ? INT_MAX
                            : (detailIn(canvas, toView.inverted().mapRect(corner)) + 30) / 40;
    });
}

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

void paintCloseUp(QPainter& painter, const PixelBuffer& canvas, const QRectF& subject,
                  const Marks& marks, const MarkStyle& style)
{
    const double margin = 4 + std::max(subject.width(), subject.height()) / 3;
    paintEnlarged(painter, canvas,
                  fitInto(subject.adjusted(-margin, -margin, margin, margin), style.room), marks,
                  style);
}

} // namespace pixelaula
