#include "widgets/art/animation_checkup.h"

#include "widgets/art/animation_finding.h"
#include "widgets/art/animation_look.h"
#include "widgets/tasks.h"

#include <QPushButton>

#include <optional>

namespace pixelaula {

CheckedAnimation::CheckedAnimation(atlas::Animation source, const Progress& progress)
    : animation(std::move(source)), art(atlas::toArt(animation))
{
    atlas::checkFitsInScene(art);
    findings = atlas::checkUp(animation, progress);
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
        const atlas::Finding& finding = state.findings[i];
        auto* card = new AnimationFinding(finding, state.animation.frames[finding.frame]);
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
    std::optional<CheckedAnimation> next;
    if (attemptWithProgress(
            this, Text("Animation", "Fixing the frames…"), [&](const Progress& progress) {
                next.emplace(atlas::mended(now.animation, now.findings[finding], progress),
                             progress);
            })) {
        m_states.push_back(std::move(*next));
        showFindings();
    }
}

void AnimationCheckup::undo()
{
    m_states.pop_back();
    showFindings();
}

} // namespace pixelaula
