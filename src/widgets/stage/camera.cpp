#include "widgets/stage/camera.h"

namespace pixelaula {

Camera::Camera()
{
    constexpr int glideMs = 320;
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(glideMs);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, &Camera::moved);
    connect(&m_glide, &QVariantAnimation::finished, this, &Camera::moved);
}

QTransform Camera::shown(QPointF windowOffset) const
{
    const QTransform to = viewport().transform(windowOffset);
    if (m_glide.state() != QAbstractAnimation::Running) {
        return to;
    }
    const double part = m_glide.currentValue().toDouble();
    const double scale = std::lerp(m_from.m11(), to.m11(), part);
    return {scale,
            0,
            0,
            scale,
            std::lerp(m_from.dx(), to.dx(), part),
            std::lerp(m_from.dy(), to.dy(), part)};
}

void Camera::setFrame(const Viewport::Frame& frame)
{
    const bool isAnother = frame.canvas != m_frame.canvas || frame.room != m_frame.room;
    m_frame = frame;
    m_state.viewport.setFrame(frame);
    if (isAnother) {
        const bool wasGliding = m_glide.state() == QAbstractAnimation::Running;
        aim();
        wasGliding ? void() : m_glide.stop();
    }
}

void Camera::setState(const State& state)
{
    const QTransform from = shown({});
    m_state = state;
    m_state.viewport.setFrame(m_frame);
    m_beforeSteps.reset();
    m_stepSubject.reset();
    aim();
    glideFrom(from);
    emit moved();
}

void Camera::followStep(const std::optional<QRectF>& subject)
{
    if (!m_beforeSteps) {
        m_beforeSteps = m_state;
        m_state.isManual = false;
    }
    m_stepSubject = subject;
    if (m_state.isManual && subject) {
        m_state.viewport.reveal(subject->center());
    }
    aim();
}

void Camera::leaveSteps()
{
    if (m_beforeSteps) {
        setState(State(*m_beforeSteps));
    }
}

Viewport& Camera::takeOver()
{
    m_glide.stop();
    m_state.isManual = true;
    return m_state.viewport;
}

void Camera::release()
{
    m_state = {};
    m_state.viewport.setFrame(m_frame);
    m_stepSubject.reset();
    m_glide.stop();
}

void Camera::aim()
{
    if (m_state.isManual) {
        return;
    }
    const QTransform from = shown({});
    const QTransform before = viewport().transform({});
    std::optional<QRectF> subject = m_state.subject;
    if (m_stepSubject && !(subject && subject->contains(m_stepSubject->center()))) {
        subject = m_stepSubject;
    }
    m_state.viewport.lookAt(subject.value_or(QRectF({}, m_frame.canvas)));
    if (viewport().transform({}) != before) {
        glideFrom(from);
    }
}

void Camera::glideFrom(const QTransform& from)
{
    m_glide.stop();
    m_from = from;
    if (from != viewport().transform({})) {
        m_glide.start();
    }
}

} // namespace pixelaula
