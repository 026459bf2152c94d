// Grading, and what must hold for every exercise of every lesson.
#include "classroom/practice/answers.h"
#include "classroom/practice/question_set.h"
#include "core/language.h"
#include "core/maths.h"
#include "engine/scene_check.h"
#include "support/practice.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QTest>

namespace pixelaula::testing {

class AnswersTest : public QObject {
    Q_OBJECT

    static constexpr int sets = 100;

    static Question questionOfRow(int set)
    {
        QFETCH(QString, id);
        QFETCH(QString, exerciseId);
        return askQuestion(lessonOrQuiz(id), {id, set, exerciseId});
    }

    static const Lesson& lessonOfRow()
    {
        QFETCH(QString, id);
        return lessonOrQuiz(id);
    }

    /// Whether the panel lets a student give that answer at all.
    static bool canBeGiven(const Question& question, const Answer& answer)
    {
        const auto all = [&](auto test) { return std::ranges::all_of(pointsOf(answer), test); };
        switch (question.kind) {
        case AnswerKind::Choice:
            return answer.size() == 1 && answer[0] >= 0 && answer[0] < question.labels.size();
        case AnswerKind::Cells:
            return all([&](QPointF cell) { return question.cells.contains(cellAt(cell)); });
        case AnswerKind::Points:
            return answer.size() == question.answer.size() && all([&](QPointF point) {
                       const double snap = question.snap;
                       const QPointF landed =
                           snap > 0 ? QPointF(roundHalfUp(point / snap)) * snap : point;
                       return question.figure.bounds.contains(point) &&
                              (snap > 0 || question.tolerance > 0) &&
                              distanceBetween(landed, point) <= question.tolerance + 1e-9;
                   });
        default:
            return std::ssize(answer) == question.labels.size();
        }
    }

private slots:
    void cleanup() { setLanguage("en_US"); }

    void grades_data()
    {
        QTest::addColumn<AnswerKind>("kind");
        QTest::addColumn<Answer>("wanted");
        QTest::addColumn<Answer>("given");
        QTest::addColumn<Verdict::Kind>("verdict");
        using enum AnswerKind;
        using enum Verdict::Kind;
        QTest::newRow("just within") << Numbers << Answer{0.3} << Answer{0.4} << Right;
        QTest::newRow("just outside") << Numbers << Answer{0.3} << Answer{0.41} << Wrong;
        QTest::newRow("numbers swapped") << Numbers << Answer{1, 2} << Answer{2, 1} << Wrong;
        QTest::newRow("a box is empty") << Numbers << Answer{1, 2} << Answer{1} << Unfinished;
        QTest::newRow("another choice") << Choice << Answer{1} << Answer{0} << Wrong;
        QTest::newRow("no choice") << Choice << Answer{1} << Answer{} << Unfinished;
        QTest::newRow("cells, any order")
            << Cells << Answer{1, 2, 3, 4} << Answer{3, 4, 1, 2} << Right;
        QTest::newRow("a cell too few") << Cells << Answer{1, 2, 3, 4} << Answer{1, 2} << Wrong;
        QTest::newRow("a cell too many") << Cells << Answer{1, 2} << Answer{1, 2, 3, 4} << Wrong;
        QTest::newRow("no cells") << Cells << Answer{1, 2} << Answer{} << Unfinished;
        QTest::newRow("a point near both")
            << Points << Answer{0, 0, 0.15, 0} << Answer{0.06, 0, -0.05, 0} << Right;
        QTest::newRow("two points on one")
            << Points << Answer{0, 0, 5, 5} << Answer{0, 0, 0, 0.05} << Wrong;
        QTest::newRow("by distance") << Points << Answer{0, 0} << Answer{0.09, 0.09} << Wrong;
        QTest::newRow("a point short")
            << Points << Answer{0, 0, 5, 5} << Answer{0, 0} << Unfinished;
    }

    void grades()
    {
        QFETCH(AnswerKind, kind);
        QFETCH(Answer, wanted);
        QFETCH(Answer, given);
        QFETCH(Verdict::Kind, verdict);
        const Question question{.kind = kind, .answer = wanted, .tolerance = 0.1, .hint = "hint"};
        QCOMPARE(grade(question, given).kind, verdict);
        QCOMPARE(grade(question, given).hint == "hint", verdict == Verdict::Kind::Wrong);
    }

    void twoSlipsWithOneAnswerAreBothNamed()
    {
        const Question question{.answer = {1}, .mistakes = {{{2}, "A."}, {{3}, "B."}, {{2}, "C."}}};
        QCOMPARE(grade(question, {2}).hint, "A.\nOr: C.");
        QCOMPARE(grade(question, {3}).hint, "B.");
    }

    void writesTheAnswerAsTheRegionDoes()
    {
        setLanguage("id_ID");
        QCOMPARE(answerText({.labels = {"x", "y"}, .answer = {1.2345, -3}, .tolerance = 0.05}),
                 "x: 1,23; y: −3 (±0,05)");
    }

    void theRightAnswerPassesAndEachMistakeGetsItsHint_data() { addExerciseRows(); }
    void theRightAnswerPassesAndEachMistakeGetsItsHint()
    {
        for (int set = 1; set <= sets; ++set) {
            const Question question = questionOfRow(set);
            const QByteArray where = "set " + QByteArray::number(set);
            if (question.kind == AnswerKind::Goal) {
                checkSetup(lessonOfRow(), question.start);
                const Timeline start(lessonOfRow(), question.start.scene);
                QVERIFY2(gradeGoal(question, start.world()).kind == Verdict::Kind::Wrong, where);
                continue;
            }
            QVERIFY2(canBeGiven(question, question.answer), where);
            QVERIFY2(grade(question, question.answer).kind == Verdict::Kind::Right, where);
            QVERIFY2(!question.hint.isEmpty() && !question.solution.isEmpty(), where);
            for (const auto& [answer, hint] : question.mistakes) {
                QVERIFY2(canBeGiven(question, answer), where + ": " + hint.toUtf8());
                QVERIFY2(grade(question, answer).hint.contains(hint), where + ": " + hint.toUtf8());
            }
        }
    }

    void showMeReachesItsStep_data() { addExerciseRows(); }
    void showMeReachesItsStep()
    {
        for (int set = 1; set <= sets / 4; ++set) {
            const Question question = questionOfRow(set);
            checkSetup(lessonOfRow(), question.showMe);
            Timeline timeline(lessonOfRow(), question.showMe.scene);
            const std::optional<StepAddress>& wanted = question.showMe.scene.step;
            if ((question.kind != AnswerKind::Goal && !question.showMe.subject) || wanted) {
                QVERIFY(wanted && timeline.step());
                QCOMPARE(timeline.address().operation, wanted->operation);
                QVERIFY(wanted->item.isEmpty() || timeline.address().item == wanted->item);
            }
        }
    }

    void aSetIsTheSameInEveryLanguage_data() { addExerciseRows(); }
    void aSetIsTheSameInEveryLanguage()
    {
        QSet<QByteArray> scenes;
        for (int set = 1; set <= sets / 4; ++set) {
            setLanguage("en_US");
            const Question english = questionOfRow(set);
            scenes << serializeScene(english.showMe.scene) + serializeScene(english.start.scene);
            for (const QString& language : availableLanguages()) {
                setLanguage(language);
                const Question question = questionOfRow(set);
                QVERIFY(question.answer == english.answer && question.showMe == english.showMe);
                QCOMPARE(question.labels.size(), english.labels.size());
                QVERIFY2(!(question.prompt + question.solution + question.hint).contains('{'),
                         qPrintable(question.prompt));
            }
        }
        QVERIFY(scenes.size() > 1);
    }
};

const bool answersSuite = addSuite<AnswersTest>();

} // namespace pixelaula::testing

#include "answers_test.moc"
