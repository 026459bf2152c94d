#include "widgets/stage/target_view.h"

#include "widgets/theme.h"

#include <QPainter>

namespace pixelaula {
namespace {

struct Difference {
    PixelBuffer picture;
    int pixels = 0;
};

/// What is the same fades to a dark grey, and the rest stands out.
Difference differenceOf(const PixelBuffer& own, const PixelBuffer& target)
{
    constexpr int unnoticed = 4;
    constexpr Rgba glaring{255, 110, 200};
    Difference difference{target};
    Rgba* pixel = difference.picture.pixels();
    for (int y = 0; y < target.height(); ++y) {
        for (int x = 0; x < target.width(); ++x, ++pixel) {
            const Rgba other = own.at({x, y});
            const bool differs =
                std::max({std::abs(other.red - pixel->red), std::abs(other.green - pixel->green),
                          std::abs(other.blue - pixel->blue),
                          std::abs(other.alpha - pixel->alpha)}) > unnoticed;
            const auto grey =
                static_cast<std::uint8_t>(16 + qGray(pixel->red, pixel->green, pixel->blue) / 4);
            *pixel = differs ? glaring : Rgba{grey, grey, grey, pixel->alpha};
            difference.pixels += differs ? 1 : 0;
        }
    }
    return difference;
}

void paintTitled(QPainter& painter, const QRect& room, const QString& title,
                 const PixelBuffer& picture)
{
    const int line = painter.fontMetrics().height() + scaled(4);
    const QRect below = room.adjusted(0, line, 0, 0);
    const double fits = fitInto(picture.rect(), below).m11();
    const QSizeF size = QSizeF(picture.size()) * (fits >= 2 ? std::floor(fits) : fits);
    const QRect place(QPoint(below.center().x() - qRound(size.width() / 2),
                             below.center().y() - qRound(size.height() / 2)),
                      size.toSize());
    painter.drawText(QRect(room.left(), place.top() - line, room.width(), line), Qt::AlignCenter,
                     title);
    painter.fillRect(place, QColor(canvasBackdrop));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fits < 2);
    painter.drawImage(place, picture.image());
}

} // namespace

TargetView::TargetView(const Player& player, QWidget* parent) : QWidget(parent), m_player(player)
{
    setObjectName("target");
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&player, &Player::moved, this, qOverload<>(&QWidget::update));
}

void TargetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(canvasSurround));
    const PixelBuffer* target = m_player.timeline().targetCanvas();
    if (target == nullptr) {
        return;
    }
    const auto [picture, pixels] = differenceOf(m_player.timeline().canvas(), *target);
    const QString verdict = Text("Rules", "Pixels that differ: {count}").fill({{"count", pixels}});
    setAccessibleName(verdict);
    const QRect upper = QRect(0, 0, width(), height() / 2).adjusted(0, 2, -scaled(8), -scaled(4));
    painter.setPen(inkColour(Ink::Plain, Ground::Canvas));
    paintTitled(painter, upper, Text("Rules", "Target").toString(), *target);
    painter.setPen(inkColour(pixels > 0 ? Ink::Pink : Ink::Green, Ground::Canvas));
    paintTitled(painter, upper.translated(0, height() / 2), verdict, picture);
}

} // namespace pixelaula
