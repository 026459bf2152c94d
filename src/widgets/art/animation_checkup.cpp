#include "widgets/art/animation_checkup.h"

#include "widgets/art/animation_look.h"
#include "widgets/tasks.h"

#include <QPushButton>

namespace pixelaula {

CheckedAnimation::CheckedAnimation(atlas::Animation source, const Progress& progress)
    : animation(std::move(source)), art(atlas::toArt(animation, progress.part(0, 0.1)))
{
    atlas::checkFitsInScene(art, progress.part(0.1, 0.4));
    findings = atlas::checkUp(animation, progress.part(0.4, 1));
    for (const atlas::Finding& finding : findings) {
        progress.update(1, 1);
        pictures.emplace_back(finding, animation.frames[finding.frame]);
    }
}

AnimationCheckup::AnimationCheckup(QWidget* parent, CheckedAnimation checked) : QDialog(parent)
{
    m_states.push_back(std::move(checked));
    m_ui.setupUi(this);
    showAsPrimary(*m_ui.buttons->button(QDialogButtonBox::Ok));
    connect(m_ui.undo, &QPushButton::clicked, this, &AnimationCheckup::undo);
    showFindings();
}

void AnimationCheckup::showFindings()
{
    // The button that asked for this is on one of the cards, so they must outlive its signal.
    for (QFrame* card : m_ui.cards->findChildren<QFrame*>(Qt::FindDirectChildrenOnly)) {
        card->hide();
        card->deleteLater();
    }
    const CheckedAnimation& state = m_states.back();
    QWidget* previous = m_ui.scroller;
    for (size_t i = 0; i < state.findings.size(); ++i) {
        auto* card = new AnimationFinding(state.findings[i], state.pictures[i]);
        m_ui.cardList->insertWidget(static_cast<int>(i), card);
        connect(card->fixButton(), &QPushButton::clicked, this, [this, i] { mend(i); });
        setTabOrder(previous, card->fixButton());
        previous = card->fixButton();
    }
    m_ui.advice->setVisible(!state.findings.empty());
    m_ui.allClear->setVisible(state.findings.empty());
    m_ui.scroller->setVisible(!state.findings.empty());
    m_ui.undo->setEnabled(isMended());
    m_ui.buttons->button(QDialogButtonBox::Ok)->setFocus();
    layout()->activate();
    resizeWithText(*this, {760, 100 + 148 * static_cast<int>(state.findings.size())});
}

void AnimationCheckup::mend(size_t finding)
{
    const CheckedAnimation& now = m_states.back();
    const auto fix = [animation = now.animation,
                      found = now.findings[finding]](const Progress& progress) {
        return CheckedAnimation(atlas::mended(animation, found, progress.part(0, 0.4)),
                                progress.part(0.4, 1));
    };
    runTask(this, Text("Animation", "Fixing the frames…"), fix,
            [this, depth = m_states.size()](CheckedAnimation next) {
                // A second click may have started from a state that has gone since.
                if (m_states.size() == depth) {
                    m_states.push_back(std::move(next));
                    showFindings();
                }
            });
}

void AnimationCheckup::undo()
{
    m_states.pop_back();
    showFindings();
}

} // namespace pixelaula
