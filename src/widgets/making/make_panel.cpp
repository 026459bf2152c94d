#include "widgets/making/make_panel.h"
#include "widgets/button_rows.h"
#include "widgets/theme.h"

#include "engine/own_rules.h"
#include "ui_make_panel.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/making/challenge_panel.h"
#include "widgets/making/rule_editor.h"
#include "widgets/stage/stage.h"

#include <QAction>

namespace pixelaula {

MakePanel::MakePanel(Player& player, Stage& stage, QAction* takeHome, QAction* saveGif,
                     QWidget* parent)
    : Localized(parent), m_player(player), m_stage(stage), m_ui(std::make_unique<Ui::MakePanel>()),
      m_challenges(new ChallengePanel(player, this)), m_editor(new RuleEditor(player, this))
{
    m_ui->setupUi(this);
    m_ui->modes->setContentsMargins(8, 8, 8, 0);
    m_ui->column->setContentsMargins(8, 8, 0, 0);
    m_ui->column->insertWidget(0, m_challenges);
    m_ui->column->insertWidget(2, m_editor);
    const std::vector<RuleSpec>& rules = player.lesson().rules;
    m_ui->rules->addItems(QStringList(std::ssize(rules)));
    const auto inView =
        std::ranges::find_first_of(stage.formulas().chosen(), rules, {}, {}, &RuleSpec::id);
    if (inView != stage.formulas().chosen().end()) {
        m_ui->rules->setCurrentIndex(
            static_cast<int>(&ruleWithId(player.lesson(), *inView) - rules.data()));
    }

    connect(m_ui->rules, &QComboBox::currentIndexChanged, this, &MakePanel::arrange);
    connect(m_ui->rulesMode, &QToolButton::toggled, this, &MakePanel::arrange);
    connect(m_ui->rulesMode, &QToolButton::clicked, this, [this] {
        if (m_challenges->current() != nullptr) {
            m_player.leaveVisit();
        }
    });
    connect(m_ui->takeHome, &QPushButton::clicked, takeHome, &QAction::trigger);
    connect(m_ui->saveGif, &QPushButton::clicked, saveGif, &QAction::trigger);
    connect(m_challenges, &ChallengePanel::currentChanged, this, &MakePanel::arrange);
    connect(m_challenges, &ChallengePanel::projectRequested, this, &MakePanel::startProject);
    connect(m_challenges, &ChallengePanel::setupRequested, this,
            [this](const Setup& setup) { m_stage.visit(setup); });
    connect(&player, &Player::settingsChanged, this, &MakePanel::nameRules);
    MakePanel::retranslate();
}

MakePanel::~MakePanel() = default;

void MakePanel::editRule(const QString& id)
{
    if (m_challenges->current() == nullptr || m_challenges->current()->rule != id) {
        m_ui->rules->setCurrentIndex(
            static_cast<int>(&ruleWithId(m_player.lesson(), id) - m_player.lesson().rules.data()));
        m_ui->rulesMode->setChecked(true);
    }
    m_editor->focusText();
}

void MakePanel::retranslate()
{
    m_ui->retranslateUi(this);
    nameRules();
    MakePanel::resizeEvent(nullptr);
}

void MakePanel::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeInRows(*m_ui->sharing, {m_ui->takeHome, m_ui->saveGif}, width() - scaled(40));
    // The File menu has them too.
    for (QWidget* button : {m_ui->takeHome, m_ui->saveGif}) {
        button->setHidden(height() < scaled(300));
    }
}

void MakePanel::showEvent(QShowEvent* /*event*/)
{
    arrange();
}

void MakePanel::startProject()
{
    m_stage.open(m_player.lesson().project.start);
    m_player.replayer().ask({.done = [this](const Timeline&) { m_player.setPlaying(true); }});
    editRule(m_player.lesson().project.rule);
}

void MakePanel::arrange()
{
    const bool inRules = m_ui->rulesMode->isChecked();
    const Challenge* challenge = inRules ? nullptr : m_challenges->current();
    m_ui->rules->setVisible(inRules);
    m_challenges->setHidden(inRules);
    m_editor->setVisible(inRules || challenge != nullptr);
    if (m_editor->isHidden() || !isVisible()) {
        return;
    }
    const Lesson& lesson = m_player.lesson();
    const RuleSpec& rule = challenge != nullptr ? ruleWithId(lesson, challenge->rule)
                                                : lesson.rules.at(m_ui->rules->currentIndex());
    m_editor->edit(rule, challenge);
    m_stage.formulas().bringForward(rule.id);
    if (challenge != nullptr) {
        m_editor->focusText();
    }
}

void MakePanel::nameRules()
{
    for (int i = 0; const RuleSpec& rule : m_player.lesson().rules) {
        const QString title = findById(m_player.lesson().formulas, rule.id)->title.toString();
        m_ui->rules->setItemText(
            i++, title + (rule.load(m_player.timeline().worldAfterTick()) ? " ✎" : ""));
    }
}

} // namespace pixelaula
