// A student's work outlives the window: closing, a crash, a moved folder and a long day.
#include "classroom/user_folder.h"
#include "classroom/work_files.h"
#include "core/files.h"
#include "core/input_limits.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/window.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QTemporaryDir>

namespace pixelaula::testing {

class KeptWorkTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(Window& window) { return window.timeline().canvas().image(); }

    static QImage paint(Window& window, QPointF point)
    {
        window.click("tool:disc");
        window.clickCanvas(point);
        return pictureOf(window);
    }

    static QImage paintAndQuit(QPointF point)
    {
        Window window("buffer");
        const QImage picture = paint(window, point);
        return window.quit() ? picture : QImage();
    }

    static void openEarlier(Window& window, int row)
    {
        const Response choose = [row](QDialog& dialog) {
            dialog.findChild<QListWidget*>()->setCurrentRow(row);
            clicking("Open")(dialog);
        };
        answering({choose}, [&] { window.trigger("earlierAction"); });
    }

private slots:
    void cleanup() { forgetUser(); }

    void lookingWritesNothing()
    {
        Window window("crater");
        window.click("forward");
        window.tryIt("hp");
        QVERIFY(window.quit());
        QVERIFY(keptWork("crater").empty());
    }

    void aPaintingIsBackAfterClosingEvenIfTheFolderHasMoved()
    {
        const QImage painting = paintAndQuit({30, 30});
        const QTemporaryDir stick;
        const auto restore =
            qScopeGuard([usual = qgetenv("PIXELAULA_HOME")] { qputenv("PIXELAULA_HOME", usual); });
        QVERIFY(QDir().rename(userPath("work"), stick.filePath("work")));
        qputenv("PIXELAULA_HOME", stick.path().toLocal8Bit());
        Window window("buffer");
        QCOMPARE(pictureOf(window), painting);
        QCOMPARE(window.part<QLabel>("words")->text(), "This is your work from last time.");
    }

    void aPageIsBackAfterACrashInTheMiddleOfAVisit()
    {
        Scene own;
        {
            Window window("crater");
            answering({[](QDialog& dialog) { dialog.findChild<QAbstractButton*>("add")->click(); },
                       &QDialog::accept},
                      [&] { window.trigger("elementsAction"); });
            own = window.timeline().scene();
            window.tryIt("hp");
            window.clickCanvas({60, 50});
            QTRY_COMPARE(keptWork("crater").size(), 2U);
        }
        Window window("crater");
        QVERIFY(!own.art.isEmpty() && window.timeline().scene().art == own.art);
        QVERIFY(window.timeline().scene().events.empty());
    }

    void beginningAfreshLastsAndLosesNothing()
    {
        const QImage painting = paintAndQuit({30, 30});
        {
            Window window("buffer");
            window.click("afresh");
            QVERIFY(window.quit());
        }
        Window window("buffer");
        QVERIFY(window.timeline().scene().events.empty());
        openEarlier(window, 1);
        QCOMPARE(pictureOf(window), painting);
    }

    void whatARestartOrAVisitLeftBehindIsUnderEarlierWork()
    {
        QImage own;
        QImage inVisit;
        {
            Window window("buffer");
            own = paint(window, {30, 30});
            window.click("restart");
            window.tryIt("intro");
            inVisit = paint(window, {90, 60});
            window.click("goBack");
            QVERIFY(window.quit());
        }
        Window window("buffer");
        openEarlier(window, 2);
        QCOMPARE(pictureOf(window), own);
        QTRY_COMPARE(keptWork("buffer").size(), 4U);
        openEarlier(window, 1);
        QCOMPARE(pictureOf(window), inVisit);
    }

    void workThatWasLeftRewoundIsPicturedWhole()
    {
        const auto keptPicture = [](bool rewinds) {
            forgetUser();
            Window window("buffer");
            paint(window, {30, 30});
            if (rewinds) {
                window.press(Qt::Key_Home, Qt::ControlModifier);
            }
            return window.quit() ? QImage(keptWork("buffer").front().picturePath()) : QImage();
        };
        const QImage whole = keptPicture(false);
        QVERIFY(!whole.isNull());
        QCOMPARE(keptPicture(true), whole);
    }

    void twoWindowsDoNotWriteOverEachOther()
    {
        Window first("buffer");
        Window second("buffer");
        const QImage painting = paint(first, {30, 30});
        paint(second, {90, 60});
        QVERIFY(first.quit() && second.quit());
        Window third("buffer");
        openEarlier(third, 1);
        QCOMPARE(pictureOf(third), painting);
    }

    void aDamagedFileIsSetAsideAndTheOneBeforeItOpens()
    {
        const QImage painting = paintAndQuit({30, 30});
        paintAndQuit({90, 60});
        writeFile(keptWork("buffer").front().path, "{\"vers");
        MainWindow window({&lessonOf("buffer")});
        QString message;
        answering({pressing(QMessageBox::AcceptRole, &message)}, [&] { window.show(); });
        QVERIFY2(message.contains("damaged"), qPrintable(message));
        QCOMPARE(window.tabs().page().player().timeline().canvas().image(), painting);
        QCOMPARE(keptWork("buffer").size(), 1U);
    }

    void aStickThatIsPulledOutIsToldOfAndCaughtUpWith()
    {
        Window window("buffer");
        // Not even an administrator can make a folder where a file is.
        writeFile(userPath("work"), "");
        const QImage painting = paint(window, {30, 30});
        answering({clicking("Cancel")}, [&] { QVERIFY(!window.quit()); });
        QVERIFY(window.part<QLabel>("keepTrouble")->text().contains("not being kept"));
        QVERIFY(QFile::remove(userPath("work")));
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QLabel*>("keepTrouble")->isHidden(), 20'000);
        Window next("buffer");
        QCOMPARE(pictureOf(next), painting);
    }

    void onlySoManyAreKept()
    {
        for (int i = 1; i <= WorkFile::mostKept + 2; ++i) {
            WorkFile("snake", WorkKind::Own)
                .write({.lesson = "snake", .ticks = i}, QImage(1, 1, QImage::Format_Mono));
        }
        QCOMPARE(std::ssize(keptWork("snake")), WorkFile::mostKept);
        QCOMPARE(parseScene(readFile(keptWork("snake").back().path)).ticks, 3);
    }

    void theLimitOfTicksTakesNoPicture_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("lastTick");
        QTest::newRow("a painting from the morning") << "buffer" << 5;
        QTest::newRow("a painting from just now") << "buffer" << limits::ticks - 700;
        QTest::newRow("a crater from the morning") << "crater" << 5;
    }
    void theLimitOfTicksTakesNoPicture()
    {
        QFETCH(QString, id);
        QFETCH(int, lastTick);
        Window window(id);
        window.click(id == "buffer" ? "tool:disc" : "tool:bomb");
        window.clickCanvas({30, 30});
        window.clickCanvas({90, 60});
        Scene scene = window.timeline().scene();
        scene.events.back().tick = lastTick;
        scene.ticks = limits::ticks;
        window.player().load(scene);
        const QImage picture = pictureOf(window);
        window.click("forward");
        QVERIFY(window.timeline().ticks() < 1000);
        QCOMPARE(pictureOf(window), picture);
    }

    void aStillPictureUsesUpNoTicksAndWakesToAClick()
    {
        Window window("buffer");
        const QImage first = paint(window, {30, 30});
        Scene scene = window.timeline().scene();
        scene.ticks = 600;
        window.player().load(scene);
        window.click("play");
        QTRY_VERIFY(window.timeline().ticks() >= 602);
        const int ticks = window.timeline().ticks();
        QTest::qWait(100);
        QCOMPARE(window.timeline().ticks(), ticks);
        QVERIFY(paint(window, {90, 60}) != first);
        QTRY_VERIFY(window.timeline().ticks() > ticks + 3);
    }
};

const bool keptWorkSuite = addSuite<KeptWorkTest>();

} // namespace pixelaula::testing

#include "kept_work_test.moc"
