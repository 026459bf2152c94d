#include "core/mark_painter.h"

#include "core/maths.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <array>

namespace pixelaula {
namespace {

const QColor rimColour(10, 12, 20, 200);

QRectF deviceRect(const QPolygonF& corners)
{
    return QRectF(corners[0], corners[1]).normalized();
}

void paintLabel(QPainter& painter, const Mark& mark, QPointF anchor, const MarkStyle& style)
{
    // Fonts come in whole pixel sizes; scaling one size keeps a figure's proportions exact.
    constexpr int fontPixels = 32;
    const double scale =
        std::max(style.letterHeight * mark.size, style.leastLetterHeight) / fontPixels;
    QFont font = painter.font();
    font.setPixelSize(fontPixels);
    font.setBold(mark.size > 1.2);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);

    const double gap = style.letterHeight / 4;
    const QSizeF text = QFontMetricsF(font).size(0, mark.text) * scale + QSizeF(2 * gap, 0);
    const auto shift = [&](Qt::Alignment before, Qt::Alignment after) {
        return (mark.side & before) ? -1 : ((mark.side & after) ? 1 : 0);
    };
    QRectF rect({}, text);
    rect.moveCenter(anchor + QPointF(shift(Qt::AlignLeft, Qt::AlignRight) * (text.width() + gap),
                                     shift(Qt::AlignTop, Qt::AlignBottom) * (text.height() + gap)) /
                                 2);
    if (style.room.adjusted(-gap, -gap, gap, gap).contains(anchor)) {
        rect.moveLeft(
            std::max(style.room.left(), std::min(rect.left(), style.room.right() - text.width())));
        rect.moveTop(
            std::max(style.room.top(), std::min(rect.top(), style.room.bottom() - text.height())));
    }

    painter.save();
    if (style.ground == Ground::Canvas) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(rimColour);
        painter.drawRoundedRect(rect, gap, gap);
    }
    painter.setPen(inkColour(mark.ink, style.ground));
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    painter.drawText(QRectF({}, text / scale), Qt::AlignCenter | Qt::TextDontClip, mark.text);
    painter.restore();
}

void paintPicture(QPainter& painter, const QImage& image, const QRectF& rect, Ground ground)
{
    if (image.size() == QSize(1, 1)) {
        const QRgb colour = image.pixel(0, 0);
        const int grey = qGray(colour);
        painter.fillRect(rect, QColor::fromRgba(ground == Ground::Copier
                                                    ? qRgba(grey, grey, grey, qAlpha(colour))
                                                    : colour));
        return;
    }
    // PDF readers smooth a small picture, so it goes to paper already enlarged.
    const bool onPaper = painter.paintEngine()->type() == QPaintEngine::Pdf;
    const int enlarge =
        onPaper ? std::max(1, 640 / std::max({1, image.width(), image.height()})) : 1;
    QImage shown = image.scaled(image.size() * enlarge);
    if (ground == Ground::Copier) {
        QImage page(shown.size(), QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter(&page).drawImage(0, 0, shown);
        shown = page.convertToFormat(QImage::Format_Grayscale8);
    }
    painter.drawImage(rect, shown);
}

void strokeShape(QPainter& painter, const Mark& mark, const QPolygonF& points, double scale,
                 double lineWidth)
{
    switch (mark.shape) {
    case Mark::Shape::Arrow: {
        const QPointF shaft = points[1] - points[0];
        const double barb = std::min(4.5 * lineWidth, length(shaft) / 2);
        const double back = angleOf(-shaft);
        painter.drawLine(points[0], points[1]);
        painter.drawLine(points[1], points[1] + barb * direction(back + 0.45));
        painter.drawLine(points[1], points[1] + barb * direction(back - 0.45));
        break;
    }
    case Mark::Shape::Circle:
        painter.drawEllipse(points[0], mark.size * scale, mark.size * scale);
        break;
    case Mark::Shape::Box:
        painter.drawRect(deviceRect(points));
        break;
    case Mark::Shape::Dot:
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(points[0], 1.5 * lineWidth, 1.5 * lineWidth);
        break;
    default:
        if (mark.stroke == Mark::Stroke::Filled) {
            painter.drawPolygon(points);
        } else {
            painter.drawPolyline(points);
        }
    }
}

void paintShape(QPainter& painter, const Mark& mark, const QPolygonF& points, double scale,
                const MarkStyle& style)
{
    const bool faint = mark.ink == Ink::Faint;
    QColor colour = inkColour(mark.ink, style.ground);
    colour.setAlphaF(faint && style.ground != Ground::Copier ? 0.55F : 1);
    // On a curve of many short pieces, round joins cannot be seen and take most of the time.
    const Qt::PenJoinStyle join = points.size() > 32 ? Qt::BevelJoin : Qt::RoundJoin;
    QPen pen(colour, style.lineWidth * (faint ? 0.5 : 1), Qt::SolidLine, Qt::RoundCap, join);
    if (style.ground == Ground::Canvas && !faint) {
        painter.setPen(QPen(rimColour, pen.widthF() + 2, Qt::SolidLine, Qt::RoundCap, join));
        painter.setBrush(Qt::NoBrush);
        strokeShape(painter, mark, points, scale, style.lineWidth);
    }
    if (mark.stroke == Mark::Stroke::Dashed) {
        pen.setDashPattern({3, 3});
    }
    colour.setAlphaF(faint ? 0.15F : 0.35F);
    painter.setPen(pen);
    painter.setBrush(mark.stroke == Mark::Stroke::Filled ? QBrush(colour) : QBrush());
    strokeShape(painter, mark, points, scale, style.lineWidth);
}

} // namespace

QColor inkColour(Ink ink, Ground ground)
{
    static constexpr std::array<QRgb, 8> onDark{0xF2F4F8, 0xB4BCCC, 0xFFB066, 0x86C5FF,
                                                0x7FE0A0, 0xFFA3CF, 0xF5E06A, 0xCDB4FF};
    static constexpr std::array<QRgb, 8> onLight{0x1B2030, 0x4C5468, 0x8F3B00, 0x0B4FA8,
                                                 0x0A6030, 0xA0155C, 0x625000, 0x5F32B0};
    if (ground == Ground::Copier) {
        return Qt::black;
    }
    return (ground == Ground::Light ? onLight : onDark).at(static_cast<size_t>(ink));
}

void paintMarks(QPainter& painter, const Marks& marks, const QTransform& toDevice,
                const MarkStyle& style)
{
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const Mark& mark : marks) {
        const QPolygonF points = toDevice.map(mark.points);
        painter.setRenderHint(QPainter::Antialiasing, mark.shape != Mark::Shape::Picture);
        if (mark.shape == Mark::Shape::Label) {
            paintLabel(painter, mark, points[0], style);
        } else if (mark.shape == Mark::Shape::Picture) {
            paintPicture(painter, mark.image, deviceRect(points), style.ground);
        } else {
            paintShape(painter, mark, points, toDevice.m11(), style);
        }
    }
    painter.restore();
}

QTransform fitInto(const QRectF& bounds, const QRectF& room)
{
    const double scale = std::min(room.width() / bounds.width(), room.height() / bounds.height());
    const QPointF offset = room.center() - bounds.center() * scale;
    return {scale, 0, 0, scale, offset.x(), offset.y()};
}

void paintFigure(QPainter& painter, const Figure& figure, const QRectF& room, Ground ground)
{
    const QTransform toDevice = fitInto(figure.bounds, room);
    const double letterHeight = toDevice.mapRect(figure.bounds).width() / 24;
    painter.save();
    painter.setClipRect(room, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    paintMarks(painter, figure.marks, toDevice, {ground, letterHeight / 8, letterHeight, room});
    painter.restore();
}

} // namespace pixelaula
