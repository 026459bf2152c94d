// The check-up: a card for each finding, and a way back from each fix.
#pragma once

#include "atlas/checkup.h"
#include "ui_animation_checkup.h"
#include "widgets/art/animation_finding.h"

#include <QDialog>

namespace pixelaula {

/// All the slow work for one state of the check-up, so that it can be done on another thread.
struct CheckedAnimation {
    /// Throws Error for an animation that a scene file could not carry.
    CheckedAnimation(atlas::Animation source, const Progress& progress);

    atlas::Animation animation;
    Art art;
    std::vector<atlas::Finding> findings;
    std::vector<FindingPictures> pictures; ///< One for each finding.
};

class AnimationCheckup : public QDialog {
public:
    AnimationCheckup(QWidget* parent, CheckedAnimation checked);

    [[nodiscard]] const Art& art() const { return m_states.back().art; }
    [[nodiscard]] bool isMended() const { return m_states.size() > 1; }

private:
    void showFindings();
    void mend(size_t finding);
    void undo();

    Ui::AnimationCheckup m_ui;
    std::vector<CheckedAnimation> m_states; ///< As it came, and after each fix.
};

} // namespace pixelaula
