#include "support/practice.h"

#include "classroom/user_folder.h"
#include "lessons/catalog.h"
#include "support/scenes.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace pixelaula::testing {
namespace {

Setup quizSetup(int radius)
{
    return {.scene = {.lesson = "buffer",
                      .params = {{"demo", "glow"}, {"radius", radius}},
                      .step = StepAddress{.operation = "disc"}}};
}

Question quizQuestion(AnswerKind kind, int n, Answer answer, Answer slip)
{
    return {.prompt = "n = " + QString::number(n),
            .kind = kind,
            .answer = std::move(answer),
            .mistakes = {{std::move(slip), "The usual slip."}},
            .hint = "Look again.",
            .solution = "The working.",
            .showMe = quizSetup(n)};
}

Question onQuizGrid(Question question)
{
    question.cells = {0, 0, 9, 7};
    question.figure = {{-0.5, -0.5, 10, 8}, mark::grid(question.cells)};
    return question;
}

Question askQuizHalf(Random random)
{
    const int n = 2 * random.whole(1, 9) + 1;
    Question question =
        quizQuestion(AnswerKind::Numbers, n, {n / 2.0, 2.0 * n}, {2.0 * n, n / 2.0});
    question.labels = QStringList{"n / 2", "2·n"};
    question.tolerance = 0.1;
    return question;
}

Question askQuizLarger(Random random)
{
    Question question = quizQuestion(AnswerKind::Choice, random.whole(3, 9), {1}, {2});
    question.labels = QStringList{"n is the largest", "n·n is the largest",
                                  "n + n is the largest, and this choice is long enough to wrap"};
    return question;
}

Question askQuizRow(Random random)
{
    const int n = random.whole(1, 5);
    const double y = n;
    return onQuizGrid(quizQuestion(AnswerKind::Cells, n, {2, y, 3, y, 4, y}, {2, y, 3, y}));
}

Question askQuizEnds(Random random)
{
    const int n = random.whole(1, 5);
    const double y = n;
    Question question = quizQuestion(AnswerKind::Points, n, {0, y, 9, y}, {y, 0, y, 7});
    question.tolerance = 0.4;
    return onQuizGrid(question);
}

Question askQuizGrow(Random random)
{
    const int n = random.whole(10, 20);
    Question question{.prompt = "Make the radius " + QString::number(n),
                      .kind = AnswerKind::Goal,
                      .solution = "Drag the radius.",
                      .start = quizSetup(3),
                      .showMe = quizSetup(n)};
    question.unmet = [n](const World& world) {
        return QString(parameterNamed(quizLesson(), "radius").load(world) == n ? "" : "Not there.");
    };
    return question;
}

} // namespace

const Lesson& quizLesson()
{
    static const Lesson quiz = [] {
        Lesson lesson = lessonOf("buffer");
        lesson.exercises = {{"half", {"Quiz", "Half and double"}, askQuizHalf},
                            {"larger", {"Quiz", "The largest"}, askQuizLarger},
                            {"row", {"Quiz", "Paint a row"}, askQuizRow},
                            {"ends", {"Quiz", "Place its ends"}, askQuizEnds},
                            {"grow", {"Quiz", "Grow the disc"}, askQuizGrow}};
        return lesson;
    }();
    return quiz;
}

void addExerciseRows()
{
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("exerciseId");
    QStringList ids{"quiz"};
    for (const Lesson* lesson : allLessons()) {
        ids << lesson->id;
    }
    for (const QString& id : ids) {
        for (const Exercise& exercise : lessonOrQuiz(id).exercises) {
            QTest::newRow(qPrintable(id + "/" + exercise.id)) << id << exercise.id;
        }
    }
}

const Lesson& lessonOrQuiz(const QString& id)
{
    return id == "quiz" ? quizLesson() : lessonOf(id);
}

QList<QSize> pdfPages(const QByteArray& pdf)
{
    static const QRegularExpression box(R"(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\])");
    const QString text = QString::fromLatin1(pdf);
    QList<QSize> pages;
    for (const QRegularExpressionMatch& match : box.globalMatch(text)) {
        pages << QSizeF(match.captured(1).toDouble(), match.captured(2).toDouble()).toSize();
    }
    return pages;
}

} // namespace pixelaula::testing
