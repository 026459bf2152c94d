// Decides what the stage looks at, and glides there. Once the user pans or zooms, it is theirs.
#pragma once

#include "widgets/stage/viewport.h"

#include <QVariantAnimation>

namespace pixelaula {

class Camera : public QObject {
    Q_OBJECT

public:
    /// All that a visit puts aside.
    struct State {
        Viewport viewport;
        std::optional<QRectF> subject;
        bool isManual = false;
    };

    Camera();

    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const Viewport& viewport() const { return m_state.viewport; }
    /// From canvas to widget, on the way to where the viewport already is.
    [[nodiscard]] QTransform shown(QPointF windowOffset) const;

    void setFrame(const Viewport::Frame& frame);
    void setState(const State& state);
    /// The subject of a step, or none for the whole canvas. A setup's own subject comes first,
    /// for as long as the step is within it.
    void followStep(const std::optional<QRectF>& subject);
    void leaveSteps();
    /// For a change by the user.
    Viewport& takeOver();
    /// The whole canvas, and from the next step on the camera's own choice.
    void release();

signals:
    void moved();

private:
    void aim();
    void glideFrom(const QTransform& from);

    State m_state;
    Viewport::Frame m_frame;
    std::optional<State> m_beforeSteps;
    std::optional<QRectF> m_stepSubject;
    QTransform m_from;
    QVariantAnimation m_glide;
};

} // namespace pixelaula
