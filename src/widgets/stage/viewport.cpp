#include "widgets/stage/viewport.h"

#include <algorithm>
#include <cmath>

namespace pixelaula {
namespace {

/// Pixel art stays even only if each of its pixels is a whole number of the screen's.
double wholeDevicePixels(double scale, const Viewport::Frame& frame)
{
    const double device = scale * frame.deviceRatio;
    return frame.smooth || device < 1 ? scale : std::floor(device + 1e-9) / frame.deviceRatio;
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
    clampCentre();
}

double Viewport::scale() const
{
    return wholeDevicePixels(fittedScale(m_frame) * std::pow(2, m_notches / 2.0), m_frame);
}

QTransform Viewport::transform(QPointF windowOffset) const
{
    const QPointF corner = QRectF({}, m_frame.room).center() - m_centre * scale();
    const QPointF snapped =
        QPointF(((corner + windowOffset) * m_frame.deviceRatio).toPoint()) / m_frame.deviceRatio -
        windowOffset;
    return {scale(), 0, 0, scale(), snapped.x(), snapped.y()};
}

void Viewport::zoomBy(int notches, QPointF pivot)
{
    constexpr double largestScale = 64;
    const double before = scale();
    if (notches < 0 || before < largestScale) {
        m_notches = std::max(0, m_notches + notches);
    }
    m_centre = pivot + (m_centre - pivot) * before / scale();
    clampCentre();
}

void Viewport::panBy(QPointF widgetPixels)
{
    m_centre -= widgetPixels / scale();
    clampCentre();
}

void Viewport::reveal(QPointF point)
{
    QRectF seen({}, m_frame.room / scale() * 0.9);
    seen.moveCenter(m_centre);
    if (!seen.contains(point)) {
        m_centre = point;
        clampCentre();
    }
}

void Viewport::clampCentre()
{
    const auto clamped = [&](double centre, double canvas, double room) {
        const double half = std::min(canvas, room / scale()) / 2;
        return std::clamp(centre, half, canvas - half);
    };
    m_centre = {clamped(m_centre.x(), m_frame.canvas.width(), m_frame.room.width()),
                clamped(m_centre.y(), m_frame.canvas.height(), m_frame.room.height())};
}

} // namespace pixelaula
