#include "lessons/buffer/drawing/racing_discs.h"

#include "core/maths.h"

#include <QPainter>

namespace pixelaula::buffer {
namespace {

/// Sets the painter's blend, and gives the colour to paint with.
QColor prepare(QPainter& painter, const Brush& brush)
{
    const auto mode = brush.blend == Blend::Additive ? QPainter::CompositionMode_Plus
                                                     : QPainter::CompositionMode_SourceOver;
    if (painter.compositionMode() != mode) {
        painter.setCompositionMode(mode);
    }
    const Rgba colour = brush.colour;
    return {colour.red, colour.green, colour.blue, roundHalfUp(255 * brush.alpha)};
}

} // namespace

Discs randomDiscs(Random random, QSize canvas, int count, int smallest, int largest, Brush style)
{
    Discs discs(count, {{}, style});
    for (auto& [disc, brush] : discs) {
        disc.centre.setX(random.whole(0, canvas.width() - 1));
        disc.centre.setY(random.whole(0, canvas.height() - 1));
        disc.radius = random.whole(smallest, largest);
        brush.colour.red = random.whole(0, 255);
        brush.colour.green = random.whole(0, 255);
        brush.colour.blue = random.whole(0, 255);
    }
    return discs;
}

void drawByPixelCalls(QImage& image, const Discs& discs)
{
    QPainter painter(&image);
    for (const auto& [disc, brush] : discs) {
        const QColor colour = prepare(painter, brush);
        const QPoint centre = roundHalfUp(disc.centre);
        const int reach = static_cast<int>(disc.radius);
        for (int dy = -reach; dy <= reach; ++dy) {
            for (int dx = -reach; dx <= reach; ++dx) {
                if (raster::isInside(dx, dy, disc.radius)) {
                    painter.fillRect(centre.x() + dx, centre.y() + dy, 1, 1, colour);
                }
            }
        }
    }
}

void drawByShapeCalls(QImage& image, const Discs& discs)
{
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    for (const auto& [disc, brush] : discs) {
        painter.setBrush(prepare(painter, brush));
        painter.drawEllipse(centreOf(roundHalfUp(disc.centre)), disc.radius, disc.radius);
    }
}

void drawByBuffer(PixelBuffer& buffer, const Discs& discs)
{
    Trace trace;
    for (const auto& [disc, brush] : discs) {
        drawDisc(buffer, disc, brush, trace);
    }
}

} // namespace pixelaula::buffer
