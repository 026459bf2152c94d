#include "widgets/assignments/answer_dialog.h"

#include "classroom/practice/answers.h"
#include "core/numbers.h"
#include "core/typed_number.h"
#include "engine/judge.h"
#include "engine/own_rules.h"
#include "engine/scene_check.h"
#include "ui_answer_dialog.h"
#include "widgets/tasks.h"
#include "widgets/theme.h"

namespace pixelaula {
namespace {

QString wordsOfAnswer(const Question& question, const Given& given)
{
    QStringList parts;
    for (const QString& typed : given.typed) {
        parts << question.labels.value(parts.size()) + ": " + typed;
    }
    if (question.kind == AnswerKind::Choice && !given.placed.empty()) {
        parts << question.labels.value(static_cast<int>(given.placed.front()));
    }
    if (given.rule) {
        parts << (given.rule->isEmpty() ? Text("Rules", "Built-in rule").toString() : *given.rule);
    }
    return given.isBlank() ? Text("Homework", "Not answered.").toString()
                           : (parts.join("; ") + given.words).left(HandIn::longestWords);
}

} // namespace

AnswerDialog::AnswerDialog(QWidget* parent, MarkBook& book, Marker& marker, const Catalog& catalog,
                           int row, int question)
    : QDialog(parent), m_ui(std::make_unique<Ui::AnswerDialog>()), m_book(book), m_marker(marker),
      m_catalog(catalog), m_row(row), m_question(question)
{
    m_ui->setupUi(this);
    resizeWithText(*this,
                   {520, book.stopOf(question).task->kind == TaskKind::Exercise ? 600 : 400});
    m_ui->board->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(m_ui->closeAnswer, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->openScene, &QPushButton::clicked, this, &AnswerDialog::openScene);
    connect(m_ui->nextStudent, &QPushButton::clicked, this, [this] {
        if (takePoints()) {
            m_row + 1 < std::ssize(m_book.rows()) ? showRow(m_row + 1) : accept();
        }
    });
    showRow(row);
}

AnswerDialog::~AnswerDialog() = default;

Given AnswerDialog::given() const
{
    return m_book.rows().at(m_row).handIn.answers.value(m_book.stopOf(m_question).task->key);
}

const Question& AnswerDialog::question() const
{
    return m_marker.questionFor(m_book.stopOf(m_question), m_book.rows().at(m_row).handIn.student);
}

void AnswerDialog::showRow(int row)
{
    m_row = row;
    const Stop& stop = m_book.stopOf(m_question);
    const Score& score = m_book.rows().at(row).scores.at(m_question);
    const bool isRight = score.outcome == Score::Outcome::Right;
    const bool isWrong = score.outcome == Score::Outcome::Wrong;
    m_ui->student->setText(m_book.rows().at(row).handIn.student.toString());
    m_ui->title->setText(m_book.titleOf(m_question));
    showOrHide(m_ui->prompt, (stop.caption.toString() + '\n' + question().prompt).trimmed());
    m_ui->board->setQuestion(question());
    m_ui->board->setFocusPolicy(Qt::NoFocus);
    m_ui->board->restore(given().placed);
    m_ui->board->reveal();
    showOrHide(m_ui->given, wordsOfAnswer(question(), given()));
    const QString slip = stop.task->kind == TaskKind::Exercise ? score.slip : QString();
    showOrHide(m_ui->verdict,
               isRight
                   ? Text("Practice", "✓ Right!").toString()
                   : (isWrong ? Text("Homework", "✗ Wrong.").toString() + ' ' + slip : QString()));
    setStyleRole(m_ui->verdict, isRight ? "good" : "bad");
    const QString key = isDrawn(question()) ? m_ui->board->guidance() : answerText(question());
    showOrHide(m_ui->key, key.isEmpty() || isDrawn(question())
                              ? key
                              : Text("Homework", "In the key: {answer}").fill({{"answer", key}}));
    m_ui->openScene->setVisible(!given().scene.isEmpty() || !given().params.isEmpty() ||
                                given().rule);
    m_ui->pointsRow->setVisible(stop.task->isOpen() && !given().isBlank());
    m_ui->pointsLabel->setText(
        Text("Homework", "Points, from 0 to {most}:").fill({{"most", stop.task->points}}));
    m_ui->points->setText(score.outcome == Score::Outcome::Marked ? formatNumber(score.points)
                                                                  : QString());
    m_ui->points->setFocus();
    m_ui->points->selectAll();
    m_ui->problem->hide();
}

bool AnswerDialog::takePoints()
{
    if (!m_ui->points->isModified() || m_ui->points->text().trimmed().isEmpty()) {
        return true;
    }
    const int most = m_book.stopOf(m_question).task->points;
    const TypedNumber typed(m_ui->points->text());
    const double points = typed.isReadable() ? typed.within(0, most) : -1;
    // Having been told once, the teacher may leave.
    m_ui->points->setModified(false);
    try {
        if (points < 0 || points > most) {
            throw Error(Text("Numbers", "It goes from {low:4} to {high:4}."),
                        {{"low", 0}, {"high", most}});
        }
        m_book.givePoints(m_row, m_question, points);
    } catch (const Error& error) {
        showOrHide(m_ui->problem, error.message());
        return false;
    }
    emit pointsGiven();
    return true;
}

void AnswerDialog::done(int result)
{
    if (takePoints()) {
        QDialog::done(result);
    }
}

void AnswerDialog::openScene()
{
    const auto read = [given = given(), question = question(),
                       id = m_book.stopOf(m_question).task->id,
                       &lesson = m_book.lessonOf(m_question),
                       catalog = m_catalog](const Progress& progress) {
        Setup setup = question.start;
        if (const Challenge* challenge = given.rule ? findById(lesson.challenges, id) : nullptr) {
            setup = setupOf(lesson, *challenge, given.rule);
        } else if (question.kind == AnswerKind::Goal) {
            setup.scene = goalScene(lesson, question, given);
        } else {
            ImageTable images(given.scene, progress);
            setup = {.scene = sceneFromJson(given.scene, images), .playing = true};
            checkScene(lessonNamed(catalog, setup.scene.lesson), setup.scene);
        }
        return setup;
    };
    runTask(this, Text("Files", "Opening…"), read, [this](const Setup& setup) {
        accept();
        emit setupRequested(setup);
    });
}

} // namespace pixelaula
