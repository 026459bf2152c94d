// A student at the exercise panel, and a teacher at the worksheet dialog.
#include "classroom/practice/answers.h"
#include "classroom/practice/progress_store.h"
#include "classroom/user_folder.h"
#include "core/files.h"
#include "core/language.h"
#include "core/maths.h"
#include "core/numbers.h"
#include "support/practice.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/practice/answer_fields.h"
#include "widgets/practice/exercise_panel.h"
#include "widgets/practice/figure_board.h"
#include "widgets/practice/worksheet_dialog.h"
#include "widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace pixelaula::testing {

/// The panel, with a stand-in for the canvas beside it.
struct ExerciseDesk {
    ExerciseDesk(const Lesson& lesson, const QString& exercise)
        : question(askQuestion(lesson, {lesson.id, firstSet, exercise})),
          canvas(lesson, openingScene(lesson)),
          panel(lesson, [this]() -> const World& { return canvas.world(); })
    {
        QObject::connect(&panel, &ExercisePanel::setupRequested, [&](const Setup& setup) {
            canvas = Timeline(lesson, setup.scene);
            requests.push_back(setup);
        });
        panel.resize(290, 650);
        panel.show();
        panel.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
        for (auto i = findById(lesson.exercises, exercise) - lesson.exercises.data(); i >= 0; --i) {
            QTest::keyClick(part("kinds"), Qt::Key_Down);
        }
        QTest::qWait(0);
    }

    template <class Part = QWidget>
    Part* part(const char* name) const
    {
        return panel.findChild<Part*>(name);
    }

    QString text(const char* name) const { return part<QLabel>(name)->text(); }
    const QWidgetList& fields() const { return part<AnswerFields>("fields")->fields(); }
    void click(const char* name) const { QTest::mouseClick(part(name), Qt::LeftButton); }
    static void press(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }

    static void tabTo(const QWidget* widget)
    {
        for (int i = 0; i < 20 && !widget->hasFocus(); ++i) {
            press(Qt::Key_Tab);
        }
        QVERIFY(widget->hasFocus());
    }

    void clickFigure(QPointF point) const
    {
        auto* board = part<FigureBoard>("board");
        const QPointF middle = question.kind == AnswerKind::Cells ? QPointF(0.5, 0.5) : QPointF();
        QTest::mouseClick(board, Qt::LeftButton, {},
                          board->toWidget().map(point + middle).toPoint());
    }

    /// Steers by the position that a screen reader is told.
    void steerTo(QPointF point) const
    {
        const auto distance = [&] {
            const QStringList at = part("board")->accessibleDescription().mid(1).split(", ");
            return distanceBetween({*parseNumber(at[0]), *parseNumber(at[1].chopped(1))}, point);
        };
        using Keys = std::pair<Qt::Key, Qt::Key>;
        for (const auto& [there, back] :
             {Keys{Qt::Key_Left, Qt::Key_Right}, Keys{Qt::Key_Right, Qt::Key_Left},
              Keys{Qt::Key_Up, Qt::Key_Down}, Keys{Qt::Key_Down, Qt::Key_Up}}) {
            double before = 0;
            do {
                before = distance();
                press(there);
            } while (distance() < before);
            if (distance() > before) {
                press(back);
            }
        }
    }

    void answerByMouse(const Answer& answer) const
    {
        if (isDrawn(question)) {
            for (const QPointF& point : pointsOf(answer)) {
                clickFigure(point);
            }
        } else if (question.kind == AnswerKind::Choice) {
            QTest::mouseClick(fields()[static_cast<int>(answer[0])], Qt::LeftButton);
        } else {
            for (size_t i = 0; i < answer.size(); ++i) {
                QTest::mouseClick(fields()[i], Qt::LeftButton);
                QTest::keyClicks(fields()[i], QString::number(answer[i], 'f', 6));
            }
        }
        click("check");
    }

    void answerByKeys(const Answer& answer) const
    {
        tabTo(isDrawn(question) ? part("board") : fields().first());
        if (isDrawn(question)) {
            for (const QPointF& point : pointsOf(answer)) {
                steerTo(point);
                press(Qt::Key_Space);
            }
        } else if (question.kind == AnswerKind::Choice) {
            for (int i = 0; i < answer[0]; ++i) {
                press(Qt::Key_Down);
            }
            press(Qt::Key_Space);
        } else {
            for (size_t i = 0; i < answer.size(); ++i) {
                tabTo(fields()[i]);
                QTest::keyClicks(fields()[i], QString::number(answer[i], 'f', 6).replace('.', ','));
            }
        }
        press(Qt::Key_Return);
    }

    Question question;
    Timeline canvas;
    std::vector<Setup> requests;
    ExercisePanel panel;
};

class ExercisesTest : public QObject {
    Q_OBJECT

    static Response typing(const QString& words)
    {
        return [words](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText(words);
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        };
    }

    static Tally savedTally() { return tallyOf(ProgressStore().results().list); }

private slots:
    void init()
    {
        forgetUser();
        setLanguage("en_US");
        applyTheme({});
    }

    void isAnsweredWronglyAndRightly_data() { addExerciseRows(); }
    void isAnsweredWronglyAndRightly()
    {
        QFETCH(QString, id);
        QFETCH(QString, exerciseId);
        for (const auto give : {&ExerciseDesk::answerByMouse, &ExerciseDesk::answerByKeys}) {
            forgetUser();
            const ExerciseDesk first(lessonOrQuiz(id), exerciseId);
            QCOMPARE(first.text("prompt"), first.question.prompt);
            if (first.question.kind == AnswerKind::Goal) {
                first.click("start");
                first.click("check");
                QCOMPARE(first.text("detail"), first.question.unmet(first.canvas.world()));
                QCOMPARE(first.text("verdict"), "✗ Not yet");
                continue;
            }
            (first.*give)(first.question.mistakes.at(0).answer);
            QCOMPARE(first.text("verdict"), "✗ Not yet");
            QVERIFY(first.text("detail").contains(first.question.mistakes[0].hint));

            const ExerciseDesk second(lessonOrQuiz(id), exerciseId);
            (second.*give)(second.question.answer);
            QCOMPARE(second.text("verdict"), "✓ Right, with help");
            QCOMPARE(second.text("tally"), "Unaided: 0 · With help: 1");
            QVERIFY(second.part("next")->hasFocus());
        }
    }

    void aGoalIsReachedOnTheCanvas()
    {
        ExerciseDesk desk(quizLesson(), "grow");
        QVERIFY(!desk.part("check")->isEnabled());
        desk.tabTo(desk.part("start"));
        desk.press(Qt::Key_Space);
        QVERIFY(desk.requests == std::vector{desk.question.start});
        desk.canvas.set(parameterNamed(quizLesson(), "radius"),
                        desk.question.showMe.scene.params["radius"].toDouble());
        desk.tabTo(desk.part("check"));
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text("verdict"), "✓ Right!");
    }

    void anAnswerAfterShowMeIsNotUnaided()
    {
        const ExerciseDesk desk(quizLesson(), "half");
        desk.click("showMe");
        QVERIFY(desk.requests == std::vector{desk.question.showMe});
        desk.answerByMouse(desk.question.answer);
        QCOMPARE(desk.text("tally"), "Unaided: 0 · With help: 1");
    }

    void thousandsAreTypedAsTheRegionWritesThem()
    {
        setLanguage("id_ID");
        const ExerciseDesk desk(lessonOf("buffer"), lessonOf("buffer").exercises.front().id);
        QCOMPARE(desk.question.answer, (Answer{1075, 4300}));
        QTest::keyClicks(desk.fields()[0], "1.075");
        QTest::keyClicks(desk.fields()[1], "4.300 byte");
        desk.click("check");
        QCOMPARE(savedTally(), (Tally{.tried = 1, .unaided = 1}));
    }

    void anUnreadableBoxIsNamedAndCostsNoTry()
    {
        const ExerciseDesk desk(lessonOf("buffer"), lessonOf("buffer").exercises.front().id);
        QTest::keyClicks(desk.fields()[0], "1075");
        QTest::keyClicks(desk.fields()[1], "1075*4");
        desk.click("check");
        QCOMPARE(desk.text("detail"),
                 "Bytes before it: “1075*4” is still a calculation. Type its result.");
        QVERIFY(desk.fields()[1]->hasFocus());
        QCOMPARE(savedTally(), Tally());

        QTest::keyClicks(desk.fields()[1], "-4300");
        desk.click("check");
        QVERIFY(desk.text("detail").startsWith("Bytes before it: the size is right, but the sign"));
        QVERIFY(!desk.text("detail").contains('\n'));
    }

    void nextLeadsToAnEmptyAnswer()
    {
        const ExerciseDesk desk(quizLesson(), "half");
        desk.answerByKeys(desk.question.answer);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text("place"), "Set 1 · Question 6");
        QVERIFY(desk.fields().first()->hasFocus());
        desk.press(Qt::Key_Return);
        QVERIFY(desk.text("detail").contains("The box is empty"));
        QCOMPARE(savedTally().tried, 1);
    }

    void draggingPaintsAndASecondClickErases()
    {
        const ExerciseDesk desk(quizLesson(), "row");
        auto* board = desk.part<FigureBoard>("board");
        const auto at = [&](double x) { return board->toWidget().map(QPointF(x, 0.5)).toPoint(); };
        QTest::mousePress(board, Qt::LeftButton, {}, at(0.5));
        QTest::mouseMove(board, at(1.5));
        QTest::mouseMove(board, at(2.5));
        QTest::mouseRelease(board, Qt::LeftButton, {}, at(2.5));
        desk.clickFigure({1, 0});
        QCOMPARE(board->answer(), (Answer{0, 0, 2, 0}));
        desk.press(Qt::Key_Backspace);
        QCOMPARE(board->answer(), (Answer{0, 0}));
        QTest::keyClick(board, Qt::Key_Z, Qt::ControlModifier);
        QTest::keyClick(board, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(board->answer(), (Answer{0, 0, 1, 0, 2, 0}));
        QTest::keyClick(board, Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(board->answer(), (Answer{0, 0, 2, 0}));
    }

    void aSpareClickMovesTheNearestPoint()
    {
        const ExerciseDesk desk(quizLesson(), "ends");
        desk.clickFigure({2, 3});
        desk.clickFigure({7, 3});
        desk.answerByMouse(desk.question.answer);
        QCOMPARE(desk.text("verdict"), "✓ Right!");
    }

    void aNewLanguageKeepsTheQuestionAndTheAnswer_data() { addExerciseRows(); }
    void aNewLanguageKeepsTheQuestionAndTheAnswer()
    {
        QFETCH(QString, id);
        QFETCH(QString, exerciseId);
        const Lesson& lesson = lessonOrQuiz(id);
        const ExerciseDesk desk(lesson, exerciseId);
        const bool isGoal = desk.question.kind == AnswerKind::Goal;
        desk.click("start");
        desk.answerByMouse(isGoal ? Answer() : desk.question.answer);
        setLanguage("id_ID");
        QTRY_COMPARE(desk.part<QPushButton>("check")->text(), "Periksa");
        QCOMPARE(desk.text("prompt"), askQuestion(lesson, {id, firstSet, exerciseId}).prompt);
        desk.click("check");
        QCOMPARE(desk.text("verdict"), isGoal ? "✗ Belum tepat" : "✓ Benar!");
    }

    void nothingSticksOutSideways_data() { addExerciseRows(); }
    void nothingSticksOutSideways()
    {
        QFETCH(QString, id);
        QFETCH(QString, exerciseId);
        setLanguage("es_MX");
        const ExerciseDesk desk(lessonOrQuiz(id), exerciseId);
        for (const int percent : {100, 200}) {
            applyTheme({.percent = percent});
            for (const char* name : {"check", "showMe", "next"}) {
                QTRY_VERIFY2(desk.part(name)->width() >= desk.part(name)->sizeHint().width(), name);
            }
            QCOMPARE(desk.panel.width(), 290);
            QVERIFY(desk.part("content")->width() <= 290);
        }
    }

    void theMenuSetsTheSetSavesResultsAndClears()
    {
        const ExerciseDesk desk(quizLesson(), "half");
        const auto menu = [&](const char* name) {
            return [&desk, name] { desk.part<QAction>(name)->trigger(); };
        };
        answering({typing("42")}, menu("chooseSet"));
        QCOMPARE(desk.text("place"), "Set 42 · Question 1");
        desk.answerByMouse(askQuestion(quizLesson(), {"buffer", 42, "half"}).answer);
        answering({typing(" "), typing("A/B"), typing(userPath("mine"))}, menu("saveResults"));
        QCOMPARE(pdfPages(readFile(userPath("mine.pdf"))).size(), 1);
        answering({clicking("Cancel")}, menu("clearProgress"));
        QCOMPARE(savedTally().unaided, 1);
        answering({clicking("Clear")}, menu("clearProgress"));
        QCOMPARE(savedTally(), Tally());
        QCOMPARE(desk.text("tally"), "Unaided: 0 · With help: 0");
    }

    void worksheetsReplaceNoFileUnasked()
    {
        const auto save = [] { saveWorksheets(nullptr, quizLesson()); };
        const QString sheets = userPath("class.pdf");
        const QString key = userPath("class-key.pdf");
        writeFile(key, "mine");
        answering({clicking("Save"), typing(sheets), clicking("Cancel")}, save);
        QCOMPARE(readFile(key), "mine");
        QVERIFY(!QFile::exists(sheets));

        const Response choosingF4 = [](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QWidget*>("paper"), Qt::Key_End);
        };
        answering({clicking("One for each student:"), choosingF4, clicking("Save"), typing(sheets),
                   clicking("Replace"), clicking("OK")},
                  save);
        QCOMPARE(pdfPages(readFile(sheets)), QList<QSize>(35, {609, 935}));
        QVERIFY(!pdfPages(readFile(key)).isEmpty());
    }
};

const bool exercisesSuite = addSuite<ExercisesTest>();

} // namespace pixelaula::testing

#include "exercises_test.moc"
