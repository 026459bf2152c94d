// One card of the check-up: a frame as it is, where the fault lies, and what the fix would do.
#pragma once

#include "atlas/checkup.h"
#include "ui_animation_finding.h"

#include <QFrame>

namespace pixelaula {

/// Frames can be large, so these are made on a worker.
struct FindingPictures {
    FindingPictures(const atlas::Finding& finding, atlas::Frame frame);

    QImage now;
    QImage where;
    QImage fixed;
};

class AnimationFinding : public QFrame {
public:
    AnimationFinding(const atlas::Finding& finding, const FindingPictures& pictures);

    [[nodiscard]] QPushButton* fixButton() const { return m_ui.fix; }

private:
    Ui::AnimationFinding m_ui;
};

} // namespace pixelaula
