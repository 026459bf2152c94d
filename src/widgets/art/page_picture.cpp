#include "widgets/art/page_picture.h"

#include <QPainter>

namespace pixelaula {
namespace {

/// The largest rectangle of that shape in the middle of `room`.
QRect centredShape(QSize shape, QSize room)
{
    const QSize size = shape.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    return {QPoint((room.width() - size.width()) / 2, (room.height() - size.height()) / 2), size};
}

} // namespace

QImage reduceToPage(const QImage& picture, QSize size, PageFit fit)
{
    QImage page(size, QImage::Format_RGB32);
    page.fill(Qt::white);
    const QImage part =
        fit == PageFit::Fill ? picture.copy(centredShape(size, picture.size())) : picture;
    const QRect target = fit == PageFit::Fill ? page.rect() : centredShape(picture.size(), size);
    // Smoothing would blur pixel art that is being enlarged.
    const auto mode =
        part.width() > target.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    QPainter(&page).drawImage(target, part.scaled(target.size(), Qt::IgnoreAspectRatio, mode));
    return page.convertToFormat(QImage::Format_RGBA8888);
}

} // namespace pixelaula
