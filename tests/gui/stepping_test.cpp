// Stepping and time travel in the window, by key and by mouse.
#include "core/files.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"
#include "widgets/reading/article_view.h"

#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QTemporaryDir>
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
        for (const auto& [key, button] : {std::pair{Qt::Key_Period, "forward"},
                                          {Qt::Key_Right, "forward"},
                                          {Qt::Key_O, "over"},
                                          {Qt::Key_U, "out"}}) {
            window.press(key);
            const auto byKey = placeOf(window);
            QVERIFY(byKey > first);
            QCOMPARE(window.part<QLabel>("words")->text(), window.timeline().step()->sentence());
            window.player().showStep(first.first - 1, first.second);
            window.click(button);
            QVERIFY(placeOf(window) == byKey);
            window.player().showStep(first.first - 1, first.second);
        }
        window.click("forward");
        window.press(Qt::Key_Comma);
        QVERIFY(placeOf(window) == first);

        auto* lines = window.part<QTextBrowser>("lines");
        QCOMPARE(lines->extraSelections().first().cursor.selectedText(),
                 window.timeline().step()->step().outline.toString());
        window.click("source");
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
        const QString sentence = window.timeline().step()->sentence();
        QCOMPARE(address.item, QList({64, 52}));

        QTest::keyClick(window.part("param:irr"), Qt::Key_End);
        QCOMPARE(window.timeline().address().item, address.item);
        QVERIFY(window.timeline().step()->sentence() != sentence);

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

    void theMagnifierNamesWhatDrewAPixel()
    {
        Window window("asteroids");
        window.click("pixelTab");
        window.clickCanvas({150.5, 100.5});
        QCOMPARE(window.part<QLabel>("index")->text(), "100·300 + 150 = 30150");
        const QString ship = window.part<QLabel>("cause")->text();
        window.clickCanvas({40.5, 100.5});
        QVERIFY(!ship.isEmpty() && ship != window.part<QLabel>("cause")->text());
    }
};

const bool steppingSuite = addSuite<SteppingTest>();

} // namespace pixelaula::testing

#include "stepping_test.moc"
