// One card of the check-up: a frame as it is, where the fault lies, and what the fix would do.
#pragma once

#include "atlas/checkup.h"
#include "ui_animation_finding.h"

#include <QFrame>

namespace pixelaula {

class AnimationFinding : public QFrame {
public:
    AnimationFinding(const atlas::Finding& finding, const atlas::Frame& frame);

    [[nodiscard]] QPushButton* fixButton() const { return m_ui.fix; }

private:
    Ui::AnimationFinding m_ui;
};

} // namespace pixelaula
