// Every variant of the snake's exercises can be answered, and can be shown.
#include "engine/cards.h"
#include "engine/scene_check.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTest>

#include <cmath>

namespace pixelaula::testing {

class SnakeExercisesTest : public QObject {
    Q_OBJECT

    static double largestDifference(const Answer& a, const Answer& b)
    {
        double largest = 0;
        for (size_t i = 0; i < a.size(); ++i) {
            largest = std::max(largest, std::abs(a[i] - b.at(i)));
        }
        return largest;
    }

private slots:
    void theQuotedCosineAndSineGiveTheExactEnd()
    {
        const Lesson& snake = lessonOf("snake");
        for (int seed = 0; seed < 50; ++seed) {
            const Question question = findById(snake.exercises, "end")->ask(Random(seed));
            const Variables v =
                cardsAt(Timeline(snake, question.showMe.scene), {"end"}).front().situation->values;
            const auto quoted = [](double part) { return std::round(100 * part) / 100; };
            const Answer byHand{v["S_x"] + v["L"] * quoted(std::cos(v["θ"])),
                                v["S_y"] + v["L"] * quoted(std::sin(v["θ"]))};
            QVERIFY(largestDifference(question.answer, byHand) < 1e-6);
        }
    }

    void variantsAreSound_data()
    {
        QTest::addColumn<QString>("id");
        for (const Exercise& exercise : lessonOf("snake").exercises) {
            QTest::newRow(qPrintable(exercise.id)) << exercise.id;
        }
    }

    void variantsAreSound()
    {
        QFETCH(QString, id);
        const Lesson& snake = lessonOf("snake");
        for (int seed = 0; seed < 200; ++seed) {
            const Question question = findById(snake.exercises, id)->ask(Random(seed));
            QVERIFY(question.prompt.size() < 300);
            QVERIFY(!(question.prompt + question.solution).contains('{'));
            QVERIFY(!(question.prompt + question.hint + question.solution).contains('_'));
            checkSetup(snake, question.showMe);
            Timeline shown(snake, question.showMe.scene);
            if (const auto& step = question.showMe.scene.step) {
                QCOMPARE(shown.address().operation, step->operation);
                QCOMPARE(shown.address().item, step->item);
            }

            if (question.kind == AnswerKind::Goal) {
                QVERIFY(!question.unmet(Timeline(snake, question.start.scene).world()).isEmpty());
                QCOMPARE(question.unmet(shown.world()), QString());
                continue;
            }
            QVERIFY(question.mistakes.size() >= 2);
            for (const Mistake& mistake : question.mistakes) {
                QVERIFY2(largestDifference(question.answer, mistake.answer) > question.tolerance,
                         qPrintable(question.prompt + mistake.hint));
            }
        }
    }
};

const bool snakeExercisesSuite = addSuite<SnakeExercisesTest>();

} // namespace pixelaula::testing

#include "snake_exercises_test.moc"
