// Stepping and time travel in the window, by key and by mouse.
#include "core/files.h"
#include "core/maths.h"
#include "engine/cards.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/reading/article_view.h"

#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QSlider>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTextBrowser>

namespace pixelaula::testing {

class SteppingTest : public QObject {
    Q_OBJECT

    static std::pair<int, qint64> placeOf(Window& window)
    {
        return {window.timeline().ticks(),
                window.timeline().step() ? window.timeline().step()->index : 0};
    }

    /// A rocket in the crater's picture, a second ago.
    static void shoot(Window& window)
    {
        window.clickCanvas({60, 50});
        for (int i = 0; i < 60; ++i) {
            window.player().nextTick();
        }
    }

private slots:
    void cleanup() { forgetUser(); }

    void keysAndButtonsStepAlike_data() { addLessonRows(); }
    void keysAndButtonsStepAlike()
    {
        QFETCH(QString, id);
        Window window(id);
        window.press(Qt::Key_S);
        const auto first = placeOf(window);
        QVERIFY(first.second > 0);
        for (const auto& [key, button] : {std::pair{Qt::Key_Period, "oneStep"},
                                          {Qt::Key_Right, "oneStep"},
                                          {Qt::Key_N, "nextNew"}}) {
            window.press(key);
            const auto byKey = placeOf(window);
            QVERIFY(byKey > first);
            QVERIFY(window.part<QLabel>("words")->text().endsWith(
                sentenceOf(window.timeline().lesson(), *window.timeline().step())));
            window.player().showStep(first.first - 1, first.second);
            window.click(button);
            QVERIFY(placeOf(window) == byKey);
            window.player().showStep(first.first - 1, first.second);
        }
        window.click("oneStep");
        window.press(Qt::Key_Comma);
        QVERIFY(placeOf(window) == first);

        auto* lines = window.part<QTextBrowser>("lines");
        QCOMPARE(lines->extraSelections().first().cursor.selectedText(),
                 window.timeline().step()->step().outline.toString());
        window.click("source");
        lines = window.part<QTextBrowser>("code");
        QVERIFY(lines->toPlainText().contains('{') &&
                !lines->toPlainText().contains("trace.report"));
        QVERIFY(lines->extraSelections().first().cursor.hasSelection());
        window.click("explain");
        QVERIFY(!window.part<ArticleView>("article")->extraSelections().isEmpty());
        window.click("stepThrough");
        QVERIFY(!window.player().isStepping() && window.player().isPlaying());
    }

    void oneButtonGoesBackToTheShotAndSlowMotionCarvesIt()
    {
        Window window("crater");
        shoot(window);
        const int holes = window.timeline().state()["holes"].toInt();
        window.click("stepThrough");
        QCOMPARE(window.timeline().ticks(), 2);
        QCOMPARE(window.timeline().state()["holes"].toInt(), 0);
        window.click("play");
        QTRY_VERIFY_WITH_TIMEOUT(window.timeline().state()["holes"].toInt() > 0, 30'000);
        window.click("play");
        QVERIFY(window.timeline().state()["holes"].toInt() < holes);
    }

    void aSliderRedoesTheSameStepAndASavedSceneReopensThere()
    {
        const QTemporaryDir folder;
        Window window("crater");
        shoot(window);
        window.click("pixelTab");
        window.clickCanvas({64.5, 52.5});
        auto* history = window.part<QListWidget>("history");
        QVERIFY(history->count() > 0);
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualItemRect(history->item(0)).center());
        const StepAddress address = window.timeline().address();
        const QString sentence = sentenceOf(window.timeline().lesson(), *window.timeline().step());
        QCOMPARE(address.item, QList({64, 52}));

        QTest::keyClick(window.part("param:irr"), Qt::Key_End);
        QCOMPARE(window.timeline().address().item, address.item);
        QVERIFY(sentenceOf(window.timeline().lesson(), *window.timeline().step()) != sentence);

        const auto place = placeOf(window);
        answering({choosingFile(folder.filePath("step"))}, [&] { window.trigger("saveAction"); });
        window.player().restoreDefaults();
        window.openFile(folder.filePath("step.pixelaula"));
        QVERIFY(placeOf(window) == place);
    }

    void actingInThePastStartsANewFuture()
    {
        Window window("crater");
        shoot(window);
        QTest::keyClick(window.part("scrubber"), Qt::Key_Home);
        QCOMPARE(window.timeline().state()["holes"].toInt(), 0);
        QCOMPARE(window.timeline().run().length(), 62);
        window.clickCanvas({20, 110});
        QCOMPARE(window.timeline().run().length(), 2);
        QCOMPARE(window.timeline().scene().events.size(), 1U);
    }

    void theCodeViewMarksTheLineThatDecidedAndOpensItsCalls()
    {
        Window window("crater");
        window.player().load({.lesson = "crater",
                              .events = {{"fire", {{"weapon", "rocket"}, {"x", 58}, {"y", 56}}}},
                              .step = StepAddress{"carve", 1, {68, 64}}});
        const int narrow = window.part("side")->width();
        window.click("source");
        auto* code = window.part<QTextBrowser>("code");
        QVERIFY(window.part("side")->width() > narrow);
        QCOMPARE(code->horizontalScrollBar()->maximum(), 0);
        const QTextCursor marked = code->extraSelections().first().cursor;
        QCOMPARE(marked.selectedText().trimmed(), "if (isWithin(dx, dy, R)) {");
        QVERIFY2(marked.block().text().contains("dx = 10.5   dy = 8.5   R = "),
                 qPrintable(marked.block().text()));
        QVERIFY(window.part<QLabel>("words")->text().contains("√(10.5² + 8.5²) = 13.51"));
        QVERIFY(code->toPlainText().contains("return d <= R;") &&
                !code->toPlainText().contains("1 + irr * s"));

        QTextCursor call = code->document()->find("edge(hole.r");
        call.setPosition(call.selectionStart() + 2);
        QTest::mouseClick(code->viewport(), Qt::LeftButton, {}, code->cursorRect(call).center());
        QVERIFY(code->toPlainText().contains("return r * (1 + irr * s);"));
        window.trigger("language:es");
        QTRY_VERIFY(code->toPlainText().contains("Del centro del hueco al centro de la celda."));
    }

    void aCardFollowsTheWeaponThatWasFired()
    {
        Window window("crater");
        window.click("tool:bullet");
        window.clickCanvas({60, 50});
        const QWidget* card = window.part("formula:edge");
        QVERIFY(card->findChild<QLabel*>("maths")->text().contains("2.4"));
        QVERIFY(card->findChild<QWidget*>("param:bulletRadius")->isVisible() &&
                !card->findChild<QWidget*>("param:rocketRadius")->isVisible());
    }

    void aPixelsHistoryLeadsToItsSteps_data() { addLessonRows(); }
    void aPixelsHistoryLeadsToItsSteps()
    {
        QFETCH(QString, id);
        Window window(id);
        window.click("pixelTab");
        const QPoint middle = window.timeline().canvas().rect().center();
        window.clickCanvas(centreOf(middle));
        auto* history = window.part<QListWidget>("history");
        QVERIFY(history->count() > 0);
        history->setCurrentRow(history->count() - 1);
        QVERIFY(window.player().isStepping());
    }
};

const bool steppingSuite = addSuite<SteppingTest>();

} // namespace pixelaula::testing

#include "stepping_test.moc"
