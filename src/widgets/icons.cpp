#include "widgets/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace pixelaula {
namespace {

/// On a grid of 16×16. Those that point back are their twins, mirrored.
void drawGlyph(QPainter& painter, Glyph glyph)
{
    const auto lines = [&](const QList<QPointF>& points) { painter.drawPolyline(points); };
    const auto solid = [&](const QList<QPointF>& points) {
        painter.setBrush(painter.pen().color());
        painter.drawPolygon(points);
    };
    if (glyph == Glyph::Back || glyph == Glyph::Redo) {
        painter.setTransform({-1, 0, 0, 1, 16, 0}, true);
    }
    switch (glyph) {
    case Glyph::Play:
        return solid({{4.5, 3}, {13, 8}, {4.5, 13}});
    case Glyph::Pause:
        solid({{4, 3}, {6, 3}, {6, 13}, {4, 13}});
        return solid({{10, 3}, {12, 3}, {12, 13}, {10, 13}});
    case Glyph::Back:
    case Glyph::Forward:
        return lines({{6, 3}, {11, 8}, {6, 13}});
    case Glyph::Start:
        lines({{4, 3}, {4, 13}});
        return lines({{12, 3}, {7, 8}, {12, 13}});
    case Glyph::Fire:
        painter.drawEllipse(QPointF(8, 8), 5.5, 5.5);
        return painter.drawEllipse(QPointF(8, 8), 1, 1);
    case Glyph::Redo:
    case Glyph::Restart:
        painter.drawArc(QRectF(3, 3, 10.5, 10.5), 150 * 16, -300 * 16);
        return lines({{2.8, 2}, {3.2, 6}, {7, 5.6}});
    case Glyph::Eye: {
        QPainterPath lids({1.5, 8});
        lids.quadTo(8, 0, 14.5, 8);
        lids.quadTo(8, 16, 1.5, 8);
        painter.drawPath(lids);
        return painter.drawEllipse(QPointF(8, 8), 1, 1);
    }
    case Glyph::Find:
        painter.drawEllipse(QPointF(7, 7), 4.3, 4.3);
        return lines({{10.5, 10.5}, {14, 14}});
    case Glyph::Menu:
        return painter.drawLines(QList<QLineF>{{3, 4, 13, 4}, {3, 8, 13, 8}, {3, 12, 13, 12}});
    case Glyph::Close:
        return painter.drawLines(QList<QLineF>{{4, 4, 12, 12}, {12, 4, 4, 12}});
    case Glyph::Up:
        return lines({{3, 11}, {8, 6}, {13, 11}});
    case Glyph::Down:
        return lines({{3, 6}, {8, 11}, {13, 6}});
    }
}

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, bool onAccent) : m_glyph(glyph), m_onAccent(onAccent) {}

    [[nodiscard]] QIconEngine* clone() const override
    {
        return new GlyphEngine(m_glyph, m_onAccent);
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const QPalette palette = QApplication::palette();
        const QColor colour =
            mode == QIcon::Disabled
                ? palette.color(QPalette::Disabled, QPalette::Text)
                : palette.color(m_onAccent ? QPalette::HighlightedText : QPalette::Text);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(Qt::NoBrush);
        drawGlyph(*painter, m_glyph);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        // A button that is still being laid out may have no room yet.
        if (!pixmap.isNull()) {
            QPainter painter(&pixmap);
            paint(&painter, pixmap.rect(), mode, state);
        }
        return pixmap;
    }

private:
    Glyph m_glyph;
    bool m_onAccent;
};

} // namespace

QIcon iconOf(Glyph glyph, bool onAccent)
{
    return QIcon(new GlyphEngine(glyph, onAccent));
}

} // namespace pixelaula
