#include "widgets/art/animation_picture.h"

#include "core/mark_painter.h"
#include "widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace pixelaula {
namespace {

/// Middle greys, on which both a white halo and a dark outline show.
QBrush chequerBrush()
{
    const int side = scaled(8);
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(0x4C556C);
    tile.setPixel(0, 0, 0xFF59627D);
    tile.setPixel(1, 1, 0xFF59627D);
    return {tile.scaled(2 * side, 2 * side)};
}

} // namespace

void AnimationPicture::setPicture(const QImage& image, std::vector<QRect> cells)
{
    m_image = image;
    m_cells = std::move(cells);
    update();
}

QTransform AnimationPicture::toWidget() const
{
    // A whole number of device pixels for each pixel keeps them even.
    const double ratio = devicePixelRatio();
    const double fit = fitInto(m_image.rect(), rect().adjusted(2, 2, -2, -2)).m11() * ratio;
    const double zoom = (fit < 1 ? fit : std::floor(fit)) / ratio;
    const QSizeF spare = QSizeF(size()) - QSizeF(m_image.size()) * zoom;
    return QTransform::fromTranslate(std::floor(spare.width() / 2), std::floor(spare.height() / 2))
        .scale(zoom, zoom);
}

void AnimationPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x0A0C12));
    if (m_image.isNull()) {
        return;
    }
    const QTransform transform = toWidget();
    const QRectF place = transform.mapRect(QRectF(m_image.rect()));
    painter.fillRect(place, chequerBrush());
    painter.drawImage(place, m_image);

    QList<QRectF> outlines;
    for (const QRect& cell : m_cells) {
        outlines << transform.mapRect(QRectF(cell));
    }
    painter.setPen(QPen(QColor(0, 0, 0, 160), 1));
    painter.translate(1, 1);
    painter.drawRects(outlines);
    painter.setPen(QPen(inkColour(Ink::Yellow, Ground::Canvas), 1));
    painter.translate(-1, -1);
    painter.drawRects(outlines);
}

} // namespace pixelaula
