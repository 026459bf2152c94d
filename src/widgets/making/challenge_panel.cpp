#include "widgets/making/challenge_panel.h"

#include "engine/judge.h"
#include "engine/own_rules.h"
#include "ui_challenge_panel.h"
#include "widgets/theme.h"

namespace pixelaula {

ChallengePanel::ChallengePanel(Player& player, QWidget* parent)
    : Localized(parent), m_player(player), m_ui(std::make_unique<Ui::ChallengePanel>())
{
    constexpr int pauseMs = 1500;
    m_ui->setupUi(this);
    for (const Challenge& challenge : player.lesson().challenges) {
        auto* button = new QPushButton;
        button->setObjectName("challenge:" + challenge.id);
        button->setProperty("role", "row");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_ui->list->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &challenge] { start(challenge); });
    }
    m_saving.setSingleShot(true);
    m_saving.setInterval(pauseMs);
    m_saving.callOnTimeout(this, &ChallengePanel::save);
    connect(m_ui->hint, &QToolButton::clicked, this, [this] {
        ++m_result.hints;
        m_saving.start();
        showTask();
    });
    connect(m_ui->nextChallenge, &QPushButton::clicked, this, [this] {
        m_current == &m_player.lesson().challenges.back() ? m_player.leaveVisit()
                                                          : start(m_current[1]);
    });
    connect(m_ui->allChallenges, &QToolButton::clicked, &player, &Player::leaveVisit);
    connect(m_ui->startProject, &QPushButton::clicked, this, &ChallengePanel::projectRequested);
    connect(&player, &Player::moved, this, &ChallengePanel::onMoved);
    ChallengePanel::retranslate();
}

ChallengePanel::~ChallengePanel()
{
    if (m_saving.isActive()) {
        save();
    }
}

QString ChallengePanel::keyOf(const Challenge& challenge) const
{
    return m_player.lesson().id + "/" + challenge.id;
}

ChallengeResult ChallengePanel::resultOf(const Challenge& challenge) const
{
    return &challenge == m_current ? m_result
                                   : m_store.results().challenges.value(keyOf(challenge));
}

void ChallengePanel::retranslate()
{
    m_ui->retranslateUi(this);
    m_current != nullptr ? showTask() : showList();
}

void ChallengePanel::showEvent(QShowEvent* /*event*/)
{
    m_store.refresh();
    retranslate();
}

void ChallengePanel::start(const Challenge& challenge)
{
    emit setupRequested(setupOf(m_player.lesson(), challenge, resultOf(challenge).rule));
}

void ChallengePanel::onMoved()
{
    const Challenge* shown =
        findById(m_player.lesson().challenges, m_player.timeline().target().challenge);
    const bool isAnother = shown != m_current;
    if (isAnother) {
        if (m_saving.isActive()) {
            save();
        }
        m_result = shown != nullptr ? resultOf(*shown) : ChallengeResult();
        m_current = shown;
        m_ui->miss->setMinimumHeight(2 * fontMetrics().lineSpacing());
    }
    const QString text = shown != nullptr
                             ? textOf(ruleWithId(m_player.lesson(), shown->rule), m_player.world())
                             : QString();
    if (shown != nullptr && (isAnother || text != m_result.rule)) {
        m_result.rule = text;
        showTask();
        m_saving.start();
    } else if (isAnother) {
        showList();
    }
    if (isAnother) {
        emit currentChanged();
    }
}

void ChallengePanel::showList()
{
    m_ui->task->hide();
    m_ui->overview->show();
    for (int i = 0; const Challenge& challenge : m_player.lesson().challenges) {
        auto* button = static_cast<QPushButton*>(m_ui->list->itemAt(i++)->widget());
        button->setText(QString("%1. %2%3")
                            .arg(QString::number(i), challenge.title.toString(),
                                 resultOf(challenge).solved ? "  ✓" : ""));
    }
    const Project& project = m_player.lesson().project;
    m_ui->projectTitle->setText(
        Text("Rules", "Project: {title}").fill({{"title", project.title.toString()}}));
    m_ui->projectBrief->setText(project.brief.toString());
    QString rubric;
    for (const Text& criterion : project.rubric) {
        rubric += "<tr><td>•&nbsp;</td><td>" + criterion.toString().toHtmlEscaped() + "</td></tr>";
    }
    m_ui->rubric->setText("<table cellspacing='0' cellpadding='1'>" + rubric + "</table>");
    m_ui->trouble->setText(m_store.troubleText());
    m_ui->trouble->setHidden(m_store.troubleText().isEmpty());
}

void ChallengePanel::showTask()
{
    m_ui->overview->hide();
    m_ui->task->show();
    const Judgement judgement =
        judge(m_player.lesson(), *m_current, m_result.rule.value_or(QString()));
    m_result.solved = m_result.solved || judgement.solved;
    m_ui->title->setText(QString::number(m_current - m_player.lesson().challenges.data() + 1) +
                         ". " + m_current->title.toString());
    m_ui->brief->setText(m_current->brief.toString());

    const int count = static_cast<int>(m_current->hints.size());
    QStringList hints;
    for (const Text& hint : std::span(m_current->hints).first(std::min(m_result.hints, count))) {
        hints << QString::number(hints.size() + 1) + ". " + hint.toString();
    }
    m_ui->hints->setText(hints.join('\n'));
    m_ui->hints->setHidden(hints.isEmpty());
    m_ui->hint->setText(Text("Rules", "Hint {number} of {count}")
                            .fill({{"number", m_result.hints + 1}, {"count", count}}));
    m_ui->hint->setVisible(!judgement.solved && m_result.hints < count);

    m_ui->verdict->setText((judgement.solved
                                ? Text("Rules", "Solved: your rule does what the target does.")
                                : Text("Rules", "Not yet: it matches in {percent}% of the tests."))
                               .fill({{"percent", judgement.percent}}));
    setStyleRole(m_ui->verdict, judgement.solved ? "good" : "bad");
    m_ui->miss->setText(judgement.miss);
    // The box below must not jump while it is typed in.
    m_ui->miss->setMinimumHeight(
        std::max(m_ui->miss->minimumHeight(), m_ui->miss->heightForWidth(width())));
    m_ui->verdict->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_ui->nextChallenge->setVisible(judgement.solved);
}

void ChallengePanel::save()
{
    m_saving.stop();
    m_store.apply([key = keyOf(*m_current), result = m_result](Results& results) {
        const bool wasSolved = results.challenges.value(key).solved;
        results.challenges[key] = {result.hints, result.solved || wasSolved, result.rule};
    });
}

} // namespace pixelaula
