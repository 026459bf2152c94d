#include "widgets/assignments/vote_panel.h"

#include "classroom/practice/answers.h"
#include "engine/judge.h"
#include "ui_vote_panel.h"
#include "widgets/lesson_page.h"
#include "widgets/practice/figure_board.h"
#include "widgets/theme.h"
#include "widgets/typed_box.h"

#include <QProgressBar>

namespace pixelaula {

VotePanel::VotePanel(LessonPage& page, const Stop& stop, const QString& assignment)
    : TaskPanel(page, stop, assignment, std::nullopt), m_ui(std::make_unique<Ui::VotePanel>())
{
    m_ui->setupUi(widget());
    m_board->clear();
    m_ui->choices->setColumnStretch(0, 1);
    for (int i = 0; m_question.kind == AnswerKind::Choice && i < m_question.labels.size(); ++i) {
        const auto [words, hands, bar] =
            m_choices.emplace_back(Choice{new QLabel, new WholeBox, new QProgressBar});
        words->setTextFormat(Qt::PlainText);
        words->setWordWrap(true);
        words->setObjectName("choice:" + QString::number(i));
        hands->setObjectName("hands:" + QString::number(i));
        bar->setTextVisible(false);
        bar->setFixedHeight(scaled(7));
        m_ui->choices->addWidget(words, 2 * i, 0);
        m_ui->choices->addWidget(hands, 2 * i, 1);
        m_ui->choices->addWidget(bar, 2 * i + 1, 0, 1, 2);
        connect(hands, &QSpinBox::valueChanged, this, &VotePanel::showState);
    }
    connect(m_ui->reveal, &QPushButton::clicked, this, &VotePanel::proceed);
    showState();
}

VotePanel::~VotePanel() = default;

bool VotePanel::proceed()
{
    if (answerText(m_question).isEmpty() || std::exchange(m_isRevealed, true)) {
        return false;
    }
    m_board->reveal();
    showState();
    // A drawn answer is clearest on its own grid.
    if (!isDrawn(m_question)) {
        putOnStage();
    }
    return true;
}

std::optional<Setup> VotePanel::setupToShow() const
{
    const Lesson& lesson = m_page.player().lesson();
    if (!m_isRevealed || isDrawn(m_question)) {
        return TaskPanel::setupToShow();
    }
    Setup setup =
        is(TaskKind::Challenge)
            ? setupOf(lesson, *findById(lesson.challenges, m_stop.task->id), m_question.solution)
            : m_question.showMe;
    setup.covered.clear();
    return setup;
}

void VotePanel::retranslate()
{
    TaskPanel::retranslate();
    m_ui->retranslateUi(widget());
    showState();
}

void VotePanel::showState()
{
    int all = 0;
    int right = 0;
    for (const Choice& choice : m_choices) {
        all += choice.hands->value();
    }
    for (int i = 0; const auto& [words, hands, bar] : m_choices) {
        const bool isRight = m_isRevealed && m_question.answer == Answer{1.0 * i};
        right += isRight ? hands->value() : 0;
        words->setText((isRight ? "✓ " : "") + QString(QChar('A' + i)) + ". " +
                       m_question.labels[i]);
        hands->setAccessibleName(words->text());
        setStyleRole(words, isRight ? "good" : "");
        bar->setMaximum(std::max(1, all));
        bar->setValue(hands->value());
        ++i;
    }
    const QString answer = m_choices.empty()
                               ? answerText(m_question)
                               : (all > 0 ? Text("Homework", "Right: {right} of {all}")
                                                .fill({{"right", right}, {"all", all}})
                                          : QString());
    showOrHide(m_ui->title, heading());
    showOrHide(m_ui->prompt, m_question.prompt);
    m_ui->hands->setVisible(!m_choices.empty() && !m_isRevealed);
    m_ui->reveal->setVisible(!m_isRevealed && !answerText(m_question).isEmpty());
    showOrHide(m_ui->answer, m_isRevealed ? answer : QString());
    showOrHide(m_ui->working,
               m_isRevealed && m_question.solution != answer ? m_question.solution : QString());
}

} // namespace pixelaula
