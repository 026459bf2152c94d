// The window leads the eye: the camera, the stepping buttons, presenting, exercises and touch.
#include "classroom/articles/article.h"
#include "classroom/practice/answers.h"
#include "engine/cards.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/formulas/formula_panel.h"
#include "widgets/practice/figure_board.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QTextBlock>
#include <QTextBrowser>

namespace pixelaula::testing {

class AttentionTest : public QObject {
    Q_OBJECT

    static QString stepOf(Window& window) { return window.timeline().step()->step().id; }
    static QString wordsOf(Window& window) { return window.part<QLabel>("words")->text(); }
    static bool isZoomed(Window& window) { return window.canvas().camera().viewport().isZoomed(); }

    static void stepIntoAShot(Window& window)
    {
        window.clickCanvas({90, 50});
        window.click("stepThrough");
    }

    /// Of the stage's width or height; 0 if it is not wholly in view.
    static double shareOf(Window& window, const QRectF& subject)
    {
        const CanvasView& canvas = window.canvas();
        const QRectF shown =
            canvas.toWidget().mapRect(subject & QRectF(window.timeline().canvas().rect()));
        return QRectF(canvas.rect()).adjusted(-1, -1, 1, 1).contains(shown)
                   ? std::max(shown.width() / canvas.width(), shown.height() / canvas.height())
                   : 0;
    }

private slots:
    void cleanup()
    {
        applyTheme({});
        forgetUser();
    }

    void everyNewKindOfStepHasItsSubjectInView_data() { addLessonRows(); }
    void everyNewKindOfStepHasItsSubjectInView()
    {
        QFETCH(QString, id);
        Window window(id);
        int looked = 0;
        for (const Setup& setup : sectionSetups(lessonOf(id))) {
            window.page().stage().visit({.scene = setup.scene});
            window.player().move(Move::LastEvent);
            for (int press = 0; press < 12; ++press, window.click("nextNew")) {
                const QRectF subject =
                    subjectOf(lessonOf(id), *window.timeline().step()).value_or(QRectF()) &
                    QRectF(window.timeline().canvas().rect());
                if (std::max(subject.width(), subject.height()) >=
                    (lessonOf(id).smooth ? 36 : 10)) {
                    QVERIFY2(shareOf(window, subject) >= 1 / 3.0, qPrintable(stepOf(window)));
                    ++looked;
                }
            }
        }
        QVERIFY(looked > 5);
    }

    void zoomingTakesOverAndDoneGivesTheViewBack()
    {
        Window window("crater");
        stepIntoAShot(window);
        QVERIFY(isZoomed(window));
        window.canvas().setFocus();
        window.press(Qt::Key_Plus);
        const double scale = window.canvas().toWidget().m11();
        window.click("nextNew");
        QCOMPARE(window.canvas().toWidget().m11(), scale);
        window.click("stepThrough");
        QVERIFY(!isZoomed(window));
    }

    void aStopKeepsWhatTheTeacherZoomedTo()
    {
        Window window("crater");
        for (int i = 0; i < 4; ++i) {
            window.press(Qt::Key_Plus);
        }
        const QTransform zoomed = window.canvas().toWidget();
        ImageTable images;
        const Setup stop =
            setupFromJson(setupToJson(window.page().stage().setup(), images), images);
        window.press(Qt::Key_0);
        window.page().stage().visit(stop);
        QVERIFY(std::abs(window.canvas().toWidget().m11() / zoomed.m11() - 1) < 0.15);
    }

    void theMainButtonGoesToSomethingNewAndSaysWhatItPassed()
    {
        Window window("crater");
        stepIntoAShot(window);
        QStringList met;
        for (int press = 0; press < 3; ++press) {
            window.click("nextNew");
            met << stepOf(window);
        }
        QCOMPARE(met.join(' '), "carve spared taken");
        const qint64 passed = window.timeline().step()->index - 4;
        QVERIFY2(wordsOf(window).startsWith(
                     QString("[Passed: %1 × “If d > R, the cell stays”]").arg(passed)),
                 qPrintable(wordsOf(window)));
        window.click("previousNew");
        QCOMPARE(stepOf(window), "spared");
        QVERIFY(!wordsOf(window).contains("Passed"));
    }

    void everyLineOfTheOutlineCanBeClicked()
    {
        Window window("crater");
        window.clickCanvas({190, 45});
        window.clickCanvas({90, 50});
        window.click("codeTab");
        const auto clickLine = [&](const QString& words) {
            auto* lines = window.part<QTextBrowser>("lines");
            emit lines->anchorClicked(QUrl(lines->document()
                                               ->find(words, 0, QTextDocument::FindCaseSensitively)
                                               .charFormat()
                                               .anchorHref()));
        };
        clickLine("Scorch");
        clickLine("on the rim");
        QCOMPARE(stepOf(window), "charred");
        clickLine("Detach");
        QCOMPARE(std::pair(stepOf(window), window.timeline().ticks()),
                 std::pair(QString("detach"), 2));
        clickLine("Tunnel");
        QVERIFY(wordsOf(window).startsWith("That does not happen here"));
    }

    void aCoveredResultIsNotInTheSentence()
    {
        Window window("crater");
        stepIntoAShot(window);
        window.player().showKind(*lessonOf("crater").operations[1]->items.back());
        QVERIFY(wordsOf(window).contains("goes"));
        window.trigger("coverAction");
        QVERIFY(wordsOf(window).startsWith("Work the covered result out"));
        QVERIFY(!window.findChild<QLabel*>("variables")->isVisible());
    }

    void aPresenterNeedNotLeave()
    {
        Window window("crater");
        window.press(Qt::Key_F5);
        window.click("next");
        for (const auto& [key, part] : {std::pair{Qt::Key_C, "lines"},
                                        {Qt::Key_X, "kinds"},
                                        {Qt::Key_M, "text"},
                                        {Qt::Key_A, "formula:shadow"},
                                        {Qt::Key_L, "spotlight"}}) {
            window.canvas().setFocus();
            window.press(key);
            QVERIFY(window.part(part)->isVisible());
        }
        window.click("next");
        QVERIFY(!window.page().isSideVisible());

        window.player().seek(1);
        window.press(Qt::Key_Period);
        QVERIFY(window.part("blank")->isVisible());
        window.press(Qt::Key_Period);
        window.press(Qt::Key_S);
        const qint64 index = window.timeline().step()->index;
        window.press(Qt::Key_Period);
        QCOMPARE(window.timeline().step()->index, index + 1);
        window.click("close");
        QVERIFY(!window.isFullScreen());
    }

    void aCaptionStandsOnlyOverItsOwnStop()
    {
        Window window("crater");
        const auto caption = [&] { return window.part<QLabel>("caption")->text(); };
        const QString away = "Press “1 / 9” to go back to this stop.";
        window.trigger("followAction");
        const QString first = caption();
        window.tabs().open("snake");
        QCOMPARE(caption(), away);
        window.tabs().open("crater");
        QCOMPARE(caption(), first);
        window.click("exercisesTab");
        QCOMPARE(caption(), away);
        window.click("again");
        QCOMPARE(caption(), first);
    }

    void everyQuestionHasAPictureAndNoRawSubscript_data() { addLessonRows(); }
    void everyQuestionHasAPictureAndNoRawSubscript()
    {
        QFETCH(QString, id);
        for (const Exercise& exercise : lessonOf(id).exercises) {
            const Question question = exercise.ask(Random(1));
            const QString words = question.prompt + question.solution + question.hint;
            QVERIFY2(!words.contains('_'), qPrintable(words));
            QVERIFY2(hasFigure(question) != (question.kind == AnswerKind::Goal),
                     qPrintable(exercise.id));
        }
    }

    void aCaptionKeepsItsLines()
    {
        Window window("crater");
        Walkthrough walkthrough = readyWalkthrough(lessonOf("crater"));
        walkthrough.stops[0].caption.rewrite("a) larger\nb)  smaller");
        window.guide().open(walkthrough);
        QCOMPARE(window.part<QLabel>("caption")->text(), "a) larger\nb) smaller");
    }

    void anExerciseBringsItsOwnCaseAndShowMeItsAnswer()
    {
        Window window("crater");
        window.clickCanvas({200, 40});
        const Scene own = window.timeline().scene();
        window.click("exercisesTab");
        QVERIFY(window.player().isVisiting());
        QCOMPARE(wordsOf(window), "Give your answer under the question.");
        // The scene, which holds the answer, is out of sight.
        const QImage posed = window.canvas().grab().toImage();
        QCOMPARE(posed.pixelColor(posed.width() / 2, 2), window.palette().base().color());
        window.click("articleTab");
        QVERIFY(window.timeline().scene() == own);

        window.click("exercisesTab");
        window.part<QComboBox>("kinds")->setCurrentIndex(2);
        auto* board = window.part<FigureBoard>("board");
        QCOMPARE(board->geometry(), window.canvas().rect());
        QTest::mouseClick(board, Qt::LeftButton, {},
                          board->toWidget().map(QPointF(2.5, 3.5)).toPoint());
        QCOMPARE(board->answer(), Answer({2, 3}));
        window.click("showMe");
        QVERIFY(!window.canvas().isAncestorOf(window.part("board")));
        QCOMPARE(window.part<QLabel>("guidance")->text(), "The right answer is drawn in green.");
        window.click("codeTab");
        QVERIFY(window.player().isVisiting() && window.player().isStepping());
    }

    void theTeachingGuideIsUnderHelp()
    {
        Window window;
        QString text;
        const Response read = [&](QDialog& dialog) {
            text = dialog.findChild<QTextBrowser*>()->toPlainText();
            dialog.reject();
        };
        answering({read}, [&] { window.trigger("teachingAction"); });
        QVERIFY(text.contains("Ten minutes before class") && !text.contains("Bahasa"));
    }

    void fingersGetLargeTargetsAPadAndAPinch()
    {
        Window window("asteroids", {360, 740});
        static QPointingDevice* const screen = QTest::createTouchDevice();
        const QPoint middle = window.canvas().mapTo(&window, window.canvas().rect().center());
        QTest::touchEvent(window.windowHandle(), screen).press(0, middle);
        QTest::touchEvent(window.windowHandle(), screen).release(0, middle);
        QTRY_VERIFY(currentTheme().isForFingers);
        QTRY_VERIFY(window.part("play")->height() >= 40);

        QWidget* pad = window.part("pad");
        const auto key = [&](int place) {
            return pad->mapTo(&window, QPoint(pad->width() * (2 * place + 1) / 10, 20));
        };
        const double rotation = window.timeline().state().value("ship")["rotation"].toDouble();
        QTest::touchEvent(window.windowHandle(), screen).press(0, key(1)).press(1, key(3));
        window.player().nextTick();
        QTest::touchEvent(window.windowHandle(), screen).release(0, key(1)).release(1, key(3));
        const QJsonObject ship = window.timeline().state()["ship"].toObject();
        QVERIFY(ship["rotation"].toDouble() != rotation && ship["speed"].toDouble() > 0);

        const QPoint centre = window.canvas().mapTo(&window, window.canvas().rect().center());
        QTest::touchEvent(window.windowHandle(), screen)
            .press(0, centre - QPoint(20, 0))
            .press(1, centre + QPoint(20, 0));
        for (int apart = 25; apart <= 60; apart += 5) {
            QTest::touchEvent(window.windowHandle(), screen)
                .move(0, centre - QPoint(apart, 0))
                .move(1, centre + QPoint(apart, 0));
        }
        QTest::touchEvent(window.windowHandle(), screen)
            .release(0, centre - QPoint(60, 0))
            .release(1, centre + QPoint(60, 0));
        QVERIFY(isZoomed(window));
    }
};

const bool attentionSuite = addSuite<AttentionTest>();

} // namespace pixelaula::testing

#include "attention_test.moc"
