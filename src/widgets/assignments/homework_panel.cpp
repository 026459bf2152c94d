#include "widgets/assignments/homework_panel.h"

#include "classroom/assignments/marker.h"
#include "classroom/practice/answers.h"
#include "core/json.h"
#include "core/platform/storage.h"
#include "core/typed_number.h"
#include "engine/judge.h"
#include "engine/own_rules.h"
#include "ui_homework_panel.h"
#include "widgets/button_rows.h"
#include "widgets/file_dialogs.h"
#include "widgets/lesson_page.h"
#include "widgets/making/rule_editor.h"
#include "widgets/practice/figure_board.h"
#include "widgets/tasks.h"
#include "widgets/theme.h"

#include <QKeyEvent>

namespace pixelaula {
namespace {

Stop stopOrEnd(const Walkthrough& assignment, int index)
{
    return index < std::ssize(assignment.stops) ? assignment.stops[index] : Stop();
}

} // namespace

HomeworkPanel::HomeworkPanel(LessonPage& page, std::shared_ptr<Homework> homework, int index)
    : TaskPanel(page, stopOrEnd(homework->assignment(), index), homework->assignment().id,
                variantFor(homework->handIn().student)),
      m_homework(std::move(homework)), m_index(index), m_ui(std::make_unique<Ui::HomeworkPanel>())
{
    m_ui->setupUi(widget());
    const bool isEnd = index == std::ssize(m_homework->assignment().stops);
    m_ui->card->setVisible(m_stop.task.has_value());
    m_ui->onward->setHidden(isEnd);
    setStyleRole(m_ui->handIn, isEnd ? "primary" : "");
    m_ui->reply->setVisible(is(TaskKind::Words));
    m_ui->reply->setFixedHeight(scaled(120));
    m_ui->reply->setPlainText(given().words);
    m_ui->attach->setVisible(is(TaskKind::Project));
    m_ui->fields->rebuild(m_question);
    m_ui->fields->restore(given().placed, given().typed);
    m_board->restore(given().placed);
    if (is(TaskKind::Challenge)) {
        m_editor = new RuleEditor(page.player());
        m_ui->column->insertWidget(2, m_editor);
    }
    addStopButtons();
    connectAnswers();
    connect(m_ui->onward, &QPushButton::clicked, this, [this] { emit stopRequested(m_index + 1); });
    connect(m_ui->resume, &QPushButton::clicked, this, &HomeworkPanel::putOnStage);
    connect(m_ui->handIn, &QPushButton::clicked, this, &HomeworkPanel::handIn);
    connect(this, &TaskPanel::stageChanged, this, &HomeworkPanel::showState);
    showState();
}

HomeworkPanel::~HomeworkPanel() = default;

Given HomeworkPanel::given() const
{
    return m_stop.task ? m_homework->answerTo(*m_stop.task) : Given();
}

void HomeworkPanel::addStopButtons()
{
    const Walkthrough& assignment = m_homework->assignment();
    for (const Stop* stop : assignment.askingStops()) {
        const auto index = static_cast<int>(stop - assignment.stops.data());
        auto* button = new QPushButton(widget());
        button->setObjectName("stop:" + QString::number(index + 1));
        button->setProperty("role", "key");
        button->setCheckable(true);
        button->setChecked(index == m_index);
        connect(button, &QPushButton::clicked, this, [this, index] { emit stopRequested(index); });
        m_stopButtons << button;
    }
}

void HomeworkPanel::connectAnswers()
{
    connect(m_ui->fields, &AnswerFields::changed, this, &HomeworkPanel::readFields);
    connect(m_board, &FigureBoard::guidanceChanged, this,
            [this] { noteAnswer({.placed = m_board->answer()}); });
    connect(m_board, &FigureBoard::entered, m_ui->onward, &QPushButton::click);
    connect(m_ui->reply, &QPlainTextEdit::textChanged, this,
            [this] { noteAnswer({.words = m_ui->reply->toPlainText().trimmed()}); });
    connect(m_ui->attach, &QPushButton::clicked, this, &HomeworkPanel::attachScene);
    connect(&m_page.player(), &Player::edited, this, &HomeworkPanel::readStage);
}

void HomeworkPanel::noteAnswer(const Given& answer)
{
    m_homework->answer(*m_stop.task, answer);
    showState();
}

void HomeworkPanel::readFields()
{
    const QStringList typed = m_ui->fields->typed();
    noteAnswer({.typed = typed.join("").trimmed().isEmpty() ? QStringList() : typed,
                .placed = m_ui->fields->choice()});
}

void HomeworkPanel::readStage()
{
    const Lesson& lesson = m_page.player().lesson();
    const World& world = m_page.player().timeline().worldAfterTick();
    if (isOnStage() && is(TaskKind::Challenge)) {
        noteAnswer(
            {.rule = textOf(ruleWithId(lesson, findById(lesson.challenges, m_stop.task->id)->rule),
                            world)});
    } else if (isOnStage() && m_question.kind == AnswerKind::Goal) {
        noteAnswer({.params = paramsOf(lesson, world)});
    }
}

std::optional<Setup> HomeworkPanel::setupToShow() const
{
    const Lesson& lesson = m_page.player().lesson();
    if (is(TaskKind::Project) || m_stop.setup.scene.lesson.isEmpty()) {
        return std::nullopt;
    }
    if (is(TaskKind::Challenge)) {
        return setupOf(lesson, *findById(lesson.challenges, m_stop.task->id), given().rule);
    }
    std::optional<Setup> setup = TaskPanel::setupToShow();
    if (m_question.kind == AnswerKind::Goal) {
        setup->scene = goalScene(lesson, m_question, given());
    }
    return setup;
}

void HomeworkPanel::attachScene()
{
    runTask(
        this, Text("Files", "Saving…"),
        [take = m_page.player().ownTimeline().take()](const Progress& progress) {
            return json::parse(serializeScene(take.scene(), progress));
        },
        [this](const QJsonObject& scene) { noteAnswer({.scene = scene}); });
}

void HomeworkPanel::handIn()
{
    const auto save = [window = window(), handIn = m_homework->handIn()] {
        const Student& student = handIn.student;
        const QString name =
            QStringList{student.group, student.number, student.name, "-", handIn.title}.join(' ');
        askSavePath(window, Text("Homework", "Hand in"), fileNameFrom(name, ".pixelaula"),
                    [=](const QString& path) {
                        saveBytes(
                            window, path, [=](const Progress&) { return serializeHandIn(handIn); },
                            [=] {
                                inform(window,
                                       Text("Homework", "Send this file to your teacher:\n\n{file}")
                                           .fill({{"file", shownPath(path)}}));
                            });
                    });
    };
    if (m_homework->unanswered() == 0) {
        return save();
    }
    confirm(this,
            Text("Homework",
                 "You have left {count} of the {all} questions unanswered. Hand in all the same?")
                .fill({{"count", m_homework->unanswered()},
                       {"all", m_homework->assignment().askingStops().size()}}),
            Text("Homework", "Hand in"), save);
}

void HomeworkPanel::retranslate()
{
    TaskPanel::retranslate();
    m_ui->retranslateUi(widget());
    m_ui->fields->relabel(m_question);
    showState();
}

void HomeworkPanel::resizeEvent(QResizeEvent* event)
{
    TaskPanel::resizeEvent(event);
    arrangeInRows(*m_ui->stopButtons, m_stopButtons, viewport()->width() - scaled(20));
}

void HomeworkPanel::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    isEnter && !event->isAutoRepeat() ? (focused != nullptr ? focused : m_ui->onward)->click()
                                      : TaskPanel::keyPressEvent(event);
}

void HomeworkPanel::showState()
{
    const std::vector<const Stop*> asking = m_homework->assignment().askingStops();
    for (size_t i = 0; i < asking.size(); ++i) {
        const bool isBlank = m_homework->answerTo(*asking[i]->task).isBlank();
        m_stopButtons[i]->setText(
            QString::number(asking[i] - m_homework->assignment().stops.data() + 1) +
            (isBlank ? " ○" : " ●"));
    }
    m_ui->progress->setText(
        m_homework->handIn().student.toString() + '\n' +
        Text("Homework", "Answered: {done} of {all}. You can stop, and go on later.")
            .fill(
                {{"done", std::ssize(asking) - m_homework->unanswered()}, {"all", asking.size()}}));
    if (!m_stop.task) {
        return;
    }
    QString guidance = m_board->guidance();
    if (is(TaskKind::Project)) {
        guidance =
            (given().isBlank()
                 ? Text("Homework",
                        "Work on your own scene, in the Make tab. Then come back and attach it.")
                 : Text("Homework", "Your scene is attached. If you change it, attach it again."))
                .toString();
    } else if (m_question.kind == AnswerKind::Goal) {
        guidance = Text("Stage", "Answer with the sliders.").toString();
    }
    QString problem;
    for (const QString& typed : given().typed) {
        problem = typed.trimmed().size() < 2 || TypedNumber(typed).isReadable()
                      ? problem
                      : TypedNumber(typed).problem();
    }
    m_ui->points->setText(
        Text("Homework", "Points: {points}").fill({{"points", m_stop.task->points}}));
    showOrHide(m_ui->title, heading());
    showOrHide(m_ui->prompt,
               m_question.prompt.isEmpty() ? m_stop.caption.toString() : m_question.prompt);
    showOrHide(m_ui->guidance, guidance);
    showOrHide(m_ui->problem, problem);
    m_ui->resume->setVisible(!isOnStage() && !is(TaskKind::Project));
    if (m_editor != nullptr) {
        m_editor->setVisible(isOnStage());
        if (const Lesson& lesson = m_page.player().lesson(); isOnStage()) {
            const Challenge* challenge = findById(lesson.challenges, m_stop.task->id);
            m_editor->edit(ruleWithId(lesson, challenge->rule), challenge);
        }
    }
}

} // namespace pixelaula
