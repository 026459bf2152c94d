#include "widgets/practice/exercise_panel.h"

#include "classroom/practice/feedback.h"
#include "ui_exercise_panel.h"
#include "widgets/dialogs.h"
#include "widgets/practice/practice_dialogs.h"
#include "widgets/practice/worksheet_dialog.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QStyle>
#include <QTimer>

namespace pixelaula {

ExercisePanel::ExercisePanel(const Lesson& lesson, std::function<const World&()> liveWorld,
                             QWidget* parent)
    : QWidget(parent), m_lesson(lesson), m_liveWorld(std::move(liveWorld)),
      m_ui(std::make_unique<Ui::ExercisePanel>())
{
    m_ui->setupUi(this);
    setEnabled(!lesson.exercises.empty());
    if (lesson.exercises.empty()) {
        return;
    }
    m_practice = std::make_unique<Practice>(lesson);
    m_ui->kinds->addItems(QStringList(std::ssize(lesson.exercises) + 1));
    auto* menu = new QMenu(this);
    menu->addActions({m_ui->chooseSet, m_ui->saveResults, m_ui->saveWorksheets});
    menu->addSeparator();
    menu->addAction(m_ui->clearProgress);
    m_ui->more->setMenu(menu);
    connectControls();
    openQuestion();
}

ExercisePanel::~ExercisePanel() = default;

void ExercisePanel::takeBack(QWidget* figure)
{
    if (figure == m_ui->board) {
        m_ui->question->insertWidget(m_ui->question->indexOf(m_ui->prompt) + 1, figure);
        figure->setVisible(hasFigure(m_practice->question()));
    }
}

void ExercisePanel::connectControls()
{
    connect(m_ui->board, &FigureBoard::entered, m_ui->check, &QPushButton::click);
    connect(m_ui->kinds, &QComboBox::currentIndexChanged, this, &ExercisePanel::chooseKind);
    connect(m_ui->board, &FigureBoard::guidanceChanged, this, &ExercisePanel::showGuidance);
    connect(m_ui->start, &QPushButton::clicked, this, &ExercisePanel::startGoal);
    connect(m_ui->check, &QPushButton::clicked, this, &ExercisePanel::check);
    connect(m_ui->showMe, &QPushButton::clicked, this, &ExercisePanel::showMe);
    connect(m_ui->next, &QPushButton::clicked, this, &ExercisePanel::next);
    connect(m_ui->chooseSet, &QAction::triggered, this, &ExercisePanel::chooseSet);
    connect(m_ui->saveResults, &QAction::triggered, this, &ExercisePanel::saveResultSheet);
    connect(m_ui->clearProgress, &QAction::triggered, this, &ExercisePanel::clearProgress);
    connect(m_ui->saveWorksheets, &QAction::triggered, this,
            [this] { saveWorksheets(this, m_lesson); });
}

void ExercisePanel::changeEvent(QEvent* event)
{
    if (m_practice && event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_practice->retranslate();
        showWords();
    } else if (m_practice && event->type() == QEvent::StyleChange) {
        // By then the buttons have their new size too.
        QTimer::singleShot(0, this, &ExercisePanel::arrangeButtons);
    }
    QWidget::changeEvent(event);
}

void ExercisePanel::showEvent(QShowEvent* event)
{
    if (event->spontaneous()) {
        return;
    }
    if (m_practice && m_practice->refresh()) {
        openQuestion();
    } else if (m_practice) {
        showFeedback();
        // Coming back to it must not undo a goal's sliders, or take a working away.
        if (!m_goalStarted) {
            emit posed(m_practice->question(), m_ui->board);
        }
    }
}

void ExercisePanel::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeButtons();
}

void ExercisePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        return QWidget::keyPressEvent(event);
    }
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    if (!event->isAutoRepeat()) {
        (focused != nullptr ? focused : m_ui->check)->click();
    }
}

void ExercisePanel::openQuestion()
{
    m_goalStarted = false;
    m_ui->fields->rebuild(m_practice->question());
    showWords();
    m_ui->board->clear();
    m_ui->start->setVisible(m_practice->question().kind == AnswerKind::Goal);
    m_ui->scroller->ensureVisible(0, 0);
    if (isVisible()) {
        emit posed(m_practice->question(), m_ui->board);
    }

    const QWidgetList order = QWidgetList{m_ui->kinds, m_ui->more, m_ui->board} +
                              m_ui->fields->fields() +
                              QWidgetList{m_ui->start, m_ui->check, m_ui->showMe, m_ui->next};
    QWidget* previous = nullptr;
    for (QWidget* widget : order) {
        if (widget->focusPolicy() != Qt::NoFocus) {
            if (previous != nullptr) {
                setTabOrder(previous, widget);
            }
            previous = widget;
        }
    }
}

void ExercisePanel::showWords()
{
    const Question& question = m_practice->question();
    m_ui->kinds->setItemText(0, Text("Practice", "All kinds").toString());
    for (int index = 1; const Exercise& exercise : m_lesson.exercises) {
        m_ui->kinds->setItemText(index++, exercise.title.toString());
    }
    m_ui->place->setText(Text("Practice", "Set {set} · Question {number}")
                             .fill({{"set", m_practice->set()}, {"number", m_practice->number()}}));
    m_ui->title->setText(m_practice->exercise().title.toString());
    m_ui->prompt->setText(question.prompt);
    m_ui->board->setQuestion(question);
    m_ui->fields->relabel(question);
    showGuidance();
    showFeedback();
    arrangeButtons();
}

void ExercisePanel::showGuidance()
{
    const Text forGoal = Text("Practice", "Press Start, change the sliders, and then press Check.");
    const bool isGoal = m_practice->question().kind == AnswerKind::Goal;
    showOrHide(m_ui->guidance, isGoal ? forGoal.toString() : m_ui->board->guidance());
}

void ExercisePanel::showFeedback()
{
    const auto [headline, tone, detail] = feedbackOf(*m_practice);
    showOrHide(m_ui->verdict, headline.toString());
    setStyleRole(m_ui->verdict, tone);
    showOrHide(m_ui->detail, detail);
    m_ui->feedback->setHidden(headline.isEmpty() && detail.isEmpty());

    // The one bright button is the next thing to do.
    const bool waitsForStart = m_practice->question().kind == AnswerKind::Goal && !m_goalStarted;
    const bool solved = m_practice->result().solved;
    const QPushButton* leading = solved ? m_ui->next : (waitsForStart ? m_ui->start : m_ui->check);
    for (QPushButton* button : {m_ui->start, m_ui->check, m_ui->next}) {
        setStyleRole(button, button == leading ? "primary" : "");
        button->setAccessibleDescription((headline.toString() + " " + detail).trimmed());
    }
    m_ui->check->setEnabled(!waitsForStart);

    const Tally tally = tallyOf(m_practice->results());
    m_ui->tally->setText(Text("Practice", "Unaided: {unaided} · With help: {aided}")
                             .fill({{"unaided", tally.unaided}, {"aided", tally.aided}}));
    m_ui->saveResults->setEnabled(tally.tried > 0);
    showOrHide(m_ui->trouble, m_practice->store().troubleText());
}

void ExercisePanel::revealFeedback()
{
    showFeedback();
    // Its place is known only when the layouts around it have settled.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QTimer::singleShot(0, this, [this] { m_ui->scroller->ensureWidgetVisible(m_ui->feedback); });
}

void ExercisePanel::arrangeButtons()
{
    const QMargins margins = m_ui->column->contentsMargins();
    int needed =
        margins.left() + margins.right() + style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    for (const QPushButton* button : {m_ui->check, m_ui->showMe, m_ui->next}) {
        needed += button->sizeHint().width() + m_ui->buttons->spacing();
    }
    m_ui->buttons->setDirection(needed > width() ? QBoxLayout::TopToBottom
                                                 : QBoxLayout::LeftToRight);
}

void ExercisePanel::focusAnswer()
{
    QWidget* elsewhere =
        isDrawn(m_practice->question()) ? m_ui->board : static_cast<QWidget*>(m_ui->start);
    m_ui->fields->fields().value(0, elsewhere)->setFocus();
}

void ExercisePanel::startGoal()
{
    m_goalStarted = true;
    showFeedback();
    emit setupRequested(m_practice->question().start);
}

void ExercisePanel::check()
{
    const Question& question = m_practice->question();
    if (question.kind == AnswerKind::Goal) {
        m_practice->checkGoal(m_liveWorld());
    } else if (question.kind == AnswerKind::Numbers) {
        m_practice->checkTyped(m_ui->fields->typed());
    } else {
        m_practice->check(isDrawn(question) ? m_ui->board->answer() : m_ui->fields->choice());
    }
    revealFeedback();
    if (const Verdict verdict = *m_practice->verdict(); verdict.box) {
        m_ui->fields->fields().at(*verdict.box)->setFocus(Qt::TabFocusReason);
    } else if (verdict.kind == Verdict::Kind::Right) {
        m_ui->next->setFocus();
    }
}

void ExercisePanel::showMe()
{
    m_goalStarted = true;
    m_practice->noteShown();
    m_ui->board->reveal();
    revealFeedback();
    emit setupRequested(m_practice->question().showMe);
}

void ExercisePanel::next()
{
    m_practice->next();
    openQuestion();
    focusAnswer();
}

void ExercisePanel::chooseKind(int index)
{
    m_practice->chooseKind(index > 0 ? std::optional(index - 1) : std::nullopt);
    openQuestion();
}

void ExercisePanel::chooseSet()
{
    askSetNumber(this, m_practice->set(), [this](int set) {
        m_practice->chooseSet(set);
        openQuestion();
    });
}

void ExercisePanel::saveResultSheet()
{
    askAndSaveResultSheet(this, m_lesson, m_practice->results());
}

void ExercisePanel::clearProgress()
{
    const Text question =
        Text("Practice", "Clear your results in every lesson? This cannot be undone. To let "
                         "another student work, use File ▸ Who is working instead.");
    confirm(this, question.toString(), Text("Practice", "Clear"), [this] {
        m_practice->clearProgress();
        openQuestion();
    });
}

} // namespace pixelaula
