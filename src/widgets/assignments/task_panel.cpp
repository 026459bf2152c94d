#include "widgets/assignments/task_panel.h"

#include "classroom/assignments/assignment.h"
#include "classroom/practice/answers.h"
#include "engine/judge.h"
#include "widgets/lesson_page.h"
#include "widgets/practice/figure_board.h"
#include "widgets/stage/canvas_view.h"
#include "widgets/stage/stage.h"

namespace pixelaula {

TaskPanel::TaskPanel(LessonPage& page, Stop stop, QString assignment, std::optional<int> variant)
    : m_page(page), m_stop(std::move(stop)), m_board(new FigureBoard(this)),
      m_assignment(std::move(assignment)), m_variant(variant)
{
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_board->setObjectName("board");
    TaskPanel::retranslate();
    connect(&page.stage().canvas(), &CanvasView::posterReleased, this, [this](QWidget* poster) {
        if (poster == m_board) {
            m_board->setParent(this);
        }
    });
    connect(&page.player(), &Player::visitChanged, this, [this] {
        m_isOnStage = std::exchange(m_isArriving, false);
        emit stageChanged();
    });
}

TaskPanel::~TaskPanel()
{
    delete m_board;
}

void TaskPanel::retranslate()
{
    if (m_stop.task) {
        m_question = questionAt(m_stop, m_page.player().lesson(), m_assignment, m_variant);
    }
    m_board->setQuestion(m_question);
    m_board->setHidden(m_board->parent() == this);
    m_board->setAccessibleName(Text("Homework", "Figure of the question").toString());
}

void TaskPanel::showEvent(QShowEvent* event)
{
    if (!event->spontaneous() && !m_isOnStage) {
        putOnStage();
    }
}

void TaskPanel::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    widget()->setMaximumWidth(viewport()->width());
}

QString TaskPanel::heading() const
{
    return m_question.prompt.isEmpty() ? QString() : titleOf(m_stop, m_page.player().lesson());
}

std::optional<Setup> TaskPanel::setupToShow() const
{
    const Lesson& lesson = m_page.player().lesson();
    if (is(TaskKind::Challenge)) {
        return setupOf(lesson, *findById(lesson.challenges, m_stop.task->id), std::nullopt);
    }
    if (m_question.kind == AnswerKind::Goal) {
        return m_question.start;
    }
    return is(TaskKind::Exercise) ? std::nullopt : std::optional(m_stop.setup);
}

void TaskPanel::putOnStage()
{
    const auto arrived = [panel = QPointer(this)] {
        if (panel != nullptr) {
            panel->m_isArriving = true;
        }
    };
    if (const std::optional<Setup> setup = setupToShow()) {
        m_page.stage().visit(*setup, arrived);
    } else if (hasFigure(m_question)) {
        m_page.stage().pose(m_question, m_board, arrived);
    } else {
        m_page.player().leaveVisit();
    }
}

} // namespace pixelaula
