#include "widgets/stage/viewport.h"

#include <algorithm>
#include <cmath>

namespace pixelaula {
namespace {

constexpr double largestScale = 64;
/// Of the stage's width or height.
constexpr double usualShare = 0.6;

/// Pixel art is crispest if each of its pixels is a whole number of the screen's.
double wholeDevicePixels(double scale, const Viewport::Frame& frame)
{
    constexpr double leastFill = 0.88;
    const double whole = std::floor(scale * frame.deviceRatio + 1e-9) / frame.deviceRatio;
    return frame.smooth || whole < leastFill * scale ? scale : whole;
}

} // namespace

double Viewport::fittedScale(const Frame& frame)
{
    const double fit = std::min(frame.room.width() / frame.canvas.width(),
                                frame.room.height() / frame.canvas.height());
    return wholeDevicePixels(std::max(fit, 0.001), frame);
}

void Viewport::setFrame(const Frame& frame)
{
    if (frame.canvas != m_frame.canvas) {
        resetZoom();
    }
    m_frame = frame;
}

double Viewport::scale() const
{
    return wholeDevicePixels(fittedScale(m_frame) * m_zoom, m_frame);
}

QTransform Viewport::transform(QPointF windowOffset) const
{
    const QPointF corner = QRectF({}, m_frame.room).center() - centre() * scale();
    const QPointF snapped =
        QPointF(((corner + windowOffset) * m_frame.deviceRatio).toPoint()) / m_frame.deviceRatio -
        windowOffset;
    return {scale(), 0, 0, scale(), snapped.x(), snapped.y()};
}

void Viewport::zoomBy(double factor, QPointF pivot)
{
    const QPointF offset = (centre() - pivot) * scale();
    m_zoom = std::max(1.0, std::min(m_zoom * factor, largestScale / fittedScale(m_frame)));
    m_zoom = m_zoom < 1.001 ? 1 : m_zoom;
    m_centre = pivot + offset / scale();
}

void Viewport::lookAt(const QRectF& subject)
{
    // A single pixel or a point needs something round it.
    const double least = m_frame.smooth ? 36 : 10;
    QRectF part({}, subject.size().expandedTo({least, least}));
    part.moveCenter(subject.center());
    part &= QRectF({}, m_frame.canvas);
    if (part.isEmpty() || m_frame.room.isEmpty()) {
        return resetZoom();
    }
    const double share = scale() * std::max(part.width() / m_frame.room.width(),
                                            part.height() / m_frame.room.height());
    const QRectF shown = transform({}).mapRect(part);
    if (share >= 0.4 && share <= 0.85 && QRectF({}, m_frame.room).contains(shown)) {
        return;
    }
    const double zoom = scale() * usualShare / share / fittedScale(m_frame);
    m_zoom = 1;
    // A slight zoom would only cut the canvas's edges off.
    zoomBy(zoom < 1.3 ? 1 : zoom, m_centre);
    m_centre = part.center();
}

std::optional<QRectF> Viewport::subject() const
{
    QRectF part({}, m_frame.room / scale() * usualShare);
    part.moveCenter(centre());
    return isZoomed() ? std::optional(QRectF(part.toRect())) : std::nullopt;
}

void Viewport::panBy(QPointF widgetPixels)
{
    m_centre = centre() - widgetPixels / scale();
}

void Viewport::reveal(QPointF point)
{
    QRectF seen({}, m_frame.room / scale() * 0.9);
    seen.moveCenter(centre());
    if (!seen.contains(point)) {
        m_centre = point;
    }
}

QPointF Viewport::centre() const
{
    const auto clamped = [&](double wanted, double canvas, double room) {
        const double half = std::min(canvas, room / scale()) / 2;
        return std::clamp(wanted, half, canvas - half);
    };
    return {clamped(m_centre.x(), m_frame.canvas.width(), m_frame.room.width()),
            clamped(m_centre.y(), m_frame.canvas.height(), m_frame.room.height())};
}

} // namespace pixelaula
